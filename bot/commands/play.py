"""`/hanoi play` and `/hanoi stop`: how games begin and end."""

from bot.commands import board
from bot.commands.options import GameSize
from bot.context import Context
from bot.game import Game
from bot.store import games
from hanoi_core import Board, move_count

DEFAULT_DISCS = 4


async def play(ctx: Context, discs: GameSize | None = None) -> None:
    """Start a game in this channel, or bring it back down

    Args:
        discs: How many discs to play with (4 if left out)
    """
    actor, size = ctx.actor, discs or DEFAULT_DISCS
    new = Game(
        id=ctx.interaction.id,
        channel=actor.channel,
        starter=actor.id,
        par=move_count(size),
        board=Board.tower(size),
        started_at=actor.now,
        active_at=actor.now,
    )
    game = await ctx.database.run(games.start, new)
    await ctx.reply.send(await board.view(ctx, game))
    if game.id != new.id and discs:
        await ctx.reply.whisper(
            "This game was already under way. To start afresh, end it with `/hanoi stop` first."
        )


async def stop(ctx: Context) -> None:
    """End this channel's game"""
    game = await ctx.database.run(games.stop, ctx.actor, None)
    await ctx.reply.send(await board.view(ctx, game))
