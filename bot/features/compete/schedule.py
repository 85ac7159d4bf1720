"""`/hanoi schedule`: a server's time zone, and the channel of its daily card."""

import asyncio

from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.utils import utcnow

from bot.chat.context import Context
from bot.chat.handlers import button
from bot.chat.messages import Message
from bot.chat.permissions import is_private_thread, missing_for_bot_to_post
from bot.features.compete import cards, ids
from bot.features.compete.views.schedule import new_date_note, schedule_view, zones_view
from bot.features.compete.zones import exact_zone, zone_line, zones_like, zones_to_offer
from bot.model.card import State
from bot.store import daily_cards, servers
from hanoi_core import HanoiError
from hanoi_core.phrases import Text, and_list, say

MOST_SUGGESTIONS = 25  # Discord's limit

_SAVED = say("The schedule is saved.")


async def suggest_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    now = interaction.created_at
    zones = await asyncio.to_thread(zones_like, typed)
    return [Choice(name=zone_line(zone, now), value=zone) for zone in zones[:MOST_SUGGESTIONS]]


@app_commands.autocomplete(timezone=suggest_zones)
async def schedule(ctx: Context, timezone: str | None = None) -> None:
    """Set up the daily card

    Args:
        timezone: A city, a country, or such as UTC+2
    """
    _check_manages_server(ctx)
    now = ctx.actor.now
    if not timezone:
        answer = schedule_view(await ctx.database.run(servers.schedule_of, ctx.actor.server), now)
    elif zone := await asyncio.to_thread(exact_zone, timezone):
        answer = await _save_zone(ctx, zone)
    else:
        zones = await asyncio.to_thread(zones_to_offer, timezone, now)
        answer = zones_view(timezone, zones, now)
    await ctx.reply.send(answer, private=True)


@button
async def set_zone(ctx: Context, pressed: ids.SetZone) -> None:
    _check_manages_server(ctx)
    if zone := await asyncio.to_thread(exact_zone, pressed.zone):
        await ctx.reply.update(await _save_zone(ctx, zone))
    else:  # this host's list of zones lacks it
        await ctx.reply.update(zones_view(pressed.zone, [], ctx.actor.now))


@button
async def post_here(ctx: Context, pressed: ids.PostHere) -> None:
    _check_manages_server(ctx)
    ctx.check_user_may_post()
    _check_bot_can_post(ctx)
    before, taken = await ctx.database.run(daily_cards.post_here, ctx.actor, utcnow())
    ctx.reply.done = _SAVED
    card = await cards.draw_now(ctx, taken) if taken else before
    if card.asked_for_in or card.state is State.WAITING:
        note: Text = say("Today's card is on its way.")
    else:
        is_same = card.message and card.message == before.message
        note = say("Today's card is already posted.") if is_same else ""
    changed = await ctx.database.run(servers.schedule_of, ctx.actor.server)
    await ctx.reply.update(schedule_view(changed, ctx.actor.now, note))


@button
async def stop_posting(ctx: Context, pressed: ids.StopPosting) -> None:
    _check_manages_server(ctx)
    changed = await ctx.database.run(daily_cards.stop_schedule, ctx.actor)
    ctx.reply.done = _SAVED
    await ctx.reply.update(schedule_view(changed, ctx.actor.now))


async def _save_zone(ctx: Context, zone: str) -> Message:
    now = ctx.actor.now
    before = await ctx.database.run(servers.schedule_of, ctx.actor.server)
    after = await ctx.database.run(daily_cards.change_zone, ctx.actor, zone)
    ctx.reply.done = _SAVED
    return schedule_view(after, now, new_date_note(before.day(now).date, after.day(now).date))


def _check_manages_server(ctx: Context) -> None:
    if not ctx.actor.server:
        raise HanoiError(say("Only a server has a daily card. In DMs, the day follows UTC."))
    if not ctx.interaction.permissions.manage_guild:
        raise HanoiError(say("You need the Manage Server permission for that."))


def _check_bot_can_post(ctx: Context) -> None:
    if not ctx.bot_is_member:
        raise HanoiError(say("I am not a member of this server. Add me to it, and try again."))
    if is_private_thread(ctx.interaction):
        raise HanoiError(say("I cannot post the card in a private thread. Choose a channel."))
    if missing := missing_for_bot_to_post(ctx.interaction):
        raise HanoiError(
            say("To post here, I need these permissions: {names}.", names=and_list(missing))
        )
