"""`Standings` and `/hanoi leaderboard`."""

from bot.chat.context import Context
from bot.chat.handlers import button, safe_to_repeat
from bot.chat.messages import Message
from bot.features.compete import cards, ids
from bot.features.compete.views.standings import (
    leaderboard_view,
    own_record_view,
    recent_days_view,
    standings_view,
)
from bot.store import own_record, races, scores


@button
@safe_to_repeat
async def standings(ctx: Context, pressed: ids.Standings) -> None:
    page = await _standings(ctx, pressed.race, page=0)
    await cards.redraw_pressed(ctx, pressed.race)
    await ctx.reply.send(page, private=True)


@button
@safe_to_repeat
async def turn_page(ctx: Context, pressed: ids.StandingsPage) -> None:
    await ctx.reply.update(await _standings(ctx, pressed.race, pressed.page))


@safe_to_repeat
async def leaderboard(ctx: Context) -> None:
    """Show the daily results"""
    if ctx.actor.server:
        board = await ctx.read(scores.leaderboard, ctx.actor)
        await ctx.reply.send(leaderboard_view(board, ctx.actor))
    else:
        record = await ctx.read(own_record.load, ctx.actor)
        await ctx.reply.send(own_record_view(record, ctx.actor))


@button
@safe_to_repeat
async def recent_days(ctx: Context, pressed: ids.RecentDays) -> None:
    found = await ctx.read(scores.recent_days, ctx.actor, page=0)
    await ctx.reply.send(recent_days_view(found, ctx.actor), private=True)


@button
@safe_to_repeat
async def turn_recent_days(ctx: Context, pressed: ids.RecentDaysPage) -> None:
    found = await ctx.read(scores.recent_days, ctx.actor, pressed.page)
    await ctx.reply.update(recent_days_view(found, ctx.actor))


async def _standings(ctx: Context, race_id: int, page: int) -> Message:
    """Outside a server, only messages of earlier releases have this button for a daily puzzle."""
    actor = ctx.actor
    if not actor.server and (day := (await ctx.database.run(races.load, actor, race_id)).day):
        return own_record_view(await ctx.read(own_record.load, actor, day), actor)
    return standings_view(await ctx.read(scores.standings, actor, race_id, page), actor)
