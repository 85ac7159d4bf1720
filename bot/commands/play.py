"""`/hanoi play` and `/hanoi stop`: how games begin and end."""

from typing import Literal

from discord import app_commands

from bot import ids
from bot.commands import board
from bot.commands.options import SCRAMBLE, TOWER, GameSize, choose_puzzle, suggest_puzzles
from bot.context import Context
from bot.game import Game, Mode
from bot.store import games


@app_commands.autocomplete(puzzle=suggest_puzzles)
async def play(
    ctx: Context,
    discs: GameSize | None = None,
    mode: Literal["together", "turns"] | None = None,
    puzzle: str | None = None,
    style: Literal["picture", "text"] | None = None,
) -> None:
    """Start a game in this channel, or bring it back down

    Args:
        discs: How many discs to play with (4 if left out)
        mode: together: anyone moves. turns: nobody moves twice running
        puzzle: tower, scramble, or a code such as CCA-AAC
        style: Draw the board as a picture or as text
    """
    choice = (puzzle or TOWER).strip()
    game = Game.begin(
        ctx.interaction.id,
        ctx.actor,
        choose_puzzle(choice, discs),
        Mode(mode or Mode.TOGETHER),
        scrambled=choice.lower() != TOWER,
        as_picture=style != "text",
    )
    await _start(ctx, game, explain=any([discs, mode, puzzle, style]))


async def play_again(ctx: Context, pressed: ids.PlayAgain) -> None:
    old = await ctx.database.run(games.load, ctx.actor, pressed.game)
    game = Game.begin(
        ctx.interaction.id,
        ctx.actor,
        choose_puzzle(SCRAMBLE if old.scrambled else TOWER, old.puzzle.discs),
        old.mode,
        scrambled=old.scrambled,
        as_picture=old.as_picture,
    )
    await _start(ctx, game, explain=True)


async def stop(ctx: Context) -> None:
    """End this channel's game"""
    await board.post(ctx, await ctx.database.run(games.stop, ctx.actor, None))


async def _start(ctx: Context, new: Game, *, explain: bool) -> None:
    game = await ctx.database.run(games.start, new)
    await board.post(ctx, game)
    if game.id != new.id and explain:
        await ctx.reply.whisper(
            "This game was already under way. To start afresh, end it with `/hanoi stop` first."
        )
