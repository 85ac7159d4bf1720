"""The one guard against showing a channel the moves of a puzzle that others can still play."""

import asyncio
from contextlib import suppress

from bot.chat.context import Context
from bot.chat.messages import Message
from bot.store import races
from bot.store.database import UnavailableError
from hanoi_core import HanoiError, Puzzle
from hanoi_core.phrases import say

WAIT_SECONDS = 5  # long enough for a hosted database to wake up


async def is_spoiler(ctx: Context, puzzle: Puzzle) -> bool:
    has_an_audience = ctx.interaction.channel_id and not ctx.is_alone
    if not has_an_audience or puzzle.discs > puzzle.rules.play_limit:
        return False
    return await ctx.database.report(races.is_in_play, ctx.actor, puzzle)


async def check_may_share(ctx: Context, puzzle: Puzzle) -> None:
    if await _is_known_spoiler(ctx, puzzle):
        raise HanoiError(
            say("Others can still play this puzzle. Share its solution when it is over.")
        )


async def send(ctx: Context, puzzle: Puzzle, message: Message, *, private: bool) -> None:
    """Answer a command with moves of this puzzle, privately if they would spoil it."""
    is_hidden = not private and await _is_known_spoiler(ctx, puzzle)
    await ctx.reply.send(message, private=private or is_hidden)
    if is_hidden:
        await ctx.tell(say("Others can still play this puzzle, so only you see its moves."))


async def turn_page(ctx: Context, puzzle: Puzzle, page: Message) -> None:
    """A public message may be older than the race. It then stays as it is."""
    if ctx.turns_in_public and await _is_known_spoiler(ctx, puzzle):
        await ctx.reply.send(page, private=True)
    else:
        await ctx.turn_page(page)


async def _is_known_spoiler(ctx: Context, puzzle: Puzzle) -> bool:
    """Solutions work without the database. While that is away, nobody can play the puzzle."""
    with suppress(TimeoutError, UnavailableError):
        async with asyncio.timeout(WAIT_SECONDS):
            return await is_spoiler(ctx, puzzle)
    return False
