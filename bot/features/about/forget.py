"""`/hanoi forget`."""

from functools import partial

from discord import ButtonStyle

from bot.chat.context import Context
from bot.chat.handlers import button, safe_to_repeat
from bot.chat.messages import Button, Message
from bot.features.about import ids
from bot.store import privacy
from hanoi_core.phrases import say


@safe_to_repeat
async def forget(ctx: Context) -> None:
    """Delete your stored data"""
    warning = say(
        "This deletes your private games, race results, daily results, streak and names in every "
        "server, and removes your id from shared games. It cannot be undone."
    )
    confirm = Button(say("Delete my data"), ids.Forget(), style=ButtonStyle.danger)
    await ctx.reply.send(
        Message(warning, [confirm, Button(say("Cancel"), ids.KeepData())]), private=True
    )


@button
async def confirm(ctx: Context, pressed: ids.Forget) -> None:
    player, now = ctx.interaction.user.id, ctx.interaction.created_at
    await ctx.database.erase(partial(privacy.forget, player=player, now=now))
    ctx.reply.done = say("Your data is deleted.")
    done = say(
        "Deleted. Your name will soon leave the recent cards that I can edit. If it stays on one, "
        "press `Standings` there. Other messages stay as they are."
    )
    await ctx.reply.update(Message(done))


@button
@safe_to_repeat
async def cancel(ctx: Context, pressed: ids.KeepData) -> None:
    await ctx.reply.update(Message(say("Cancelled. Nothing was deleted.")))
