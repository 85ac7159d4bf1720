"""Buttons on a private message that post in the channel, such as `Share`. Each posts once."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.context import Context
from bot.chat.delivery import DELIVERY_ERRORS
from bot.chat.messages import Message, PressedMessage
from bot.chat.replies import Sent
from bot.store import shares
from hanoi_core.phrases import Text, say


async def share(ctx: Context, message: Message, *, is_unique: bool = False) -> None:
    """The button's id says what is shared, unless each message `is_unique`, as a verdict is."""
    thing = f"{ctx.interaction.custom_id}{f' on {ctx.pressed_message.id}' if is_unique else ''}"
    await post_once(ctx, thing, lambda: ctx.announce(message), used_label=say("Shared"))


async def post_once(
    ctx: Context, thing: str, post: Callable[[], Awaitable[Sent]], *, used_label: Text
) -> None:
    """Call `post`, unless this player has just posted `thing` here. The button is then disabled.
    If the post fails, it can be pressed again."""
    ctx.check_user_may_post()
    await ctx.database.run(shares.claim, ctx.actor, thing)
    used = PressedMessage(ctx.interaction, used_label)
    is_posted = False
    try:
        await ctx.reply.update(used)  # first, as a large picture may take longer than Discord waits
        is_posted = (await post()).is_public
    finally:
        if not is_posted:
            await ctx.database.run(shares.release, ctx.actor, thing)
            with suppress(*DELIVERY_ERRORS):
                await ctx.reply.update(PressedMessage(ctx.interaction))
