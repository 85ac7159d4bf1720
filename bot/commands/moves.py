"""Making moves: by tapping a route, or with `/hanoi move`."""

from bot import ids
from bot.commands import board
from bot.context import Context
from bot.game import OutdatedError
from bot.store import games
from hanoi_core.reader import read_moves


async def move(ctx: Context, moves: str) -> None:
    """Play typed moves in this channel's game

    Args:
        moves: One move or several, such as A C, or AC AB CB
    """
    game = await ctx.database.run(games.play, ctx.actor, None, read_moves(moves))
    await ctx.reply.send(await board.view(ctx, game))


async def tap(ctx: Context, pressed: ids.Tap) -> None:
    moves = [(pressed.source, pressed.target)]
    try:
        game = await ctx.database.run(games.play, ctx.actor, pressed.game, moves, pressed.revision)
    except OutdatedError as outdated:
        await ctx.reply.update(await board.view(ctx, outdated.game))
        if not outdated.by_self:
            raise
    else:
        await ctx.reply.update(await board.view(ctx, game))
