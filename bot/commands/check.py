"""`/hanoi check`: a private verdict on a typed, pasted or attached solution."""

from collections.abc import Iterable

from discord import Attachment

from bot import ids
from bot.commands import figures
from bot.commands.options import TowerSize, offer_rules
from bot.context import Context
from bot.messages import Dialog, Message
from hanoi_core import CLASSIC, HanoiError, Puzzle
from hanoi_core import check as judge
from hanoi_core.files import decode_lines
from hanoi_core.judge import TooManyMovesError

MOST_MOVES = 65_535
MOST_MEBIBYTES = 5  # enough for that many whole sentences in UTF-16

_BEYOND = "The `hanoi check` program, which comes with this bot, has no limit."


@offer_rules
async def check(
    ctx: Context,
    discs: TowerSize,
    moves: str | None = None,
    file: Attachment | None = None,
    rules: str = CLASSIC.name,
) -> None:
    """Check a solution, such as your program's output. Only you see the verdict

    Args:
        discs: How many discs the tower has
        moves: The moves, such as AC AB CB. Leave it out to paste several lines
        file: A text file of moves, up to 5 MiB
        rules: Which moves are allowed (classic if left out)
    """
    puzzle = Puzzle.tower(discs, rules)
    if moves and file:
        raise HanoiError("Give either `moves` or `file`, so that I know which one to check.")
    if file:
        if file.size > MOST_MEBIBYTES << 20:
            raise HanoiError(f"I check files of up to {MOST_MEBIBYTES} MiB here. {_BEYOND}")
        await ctx.reply.think()
        await _judge(ctx, puzzle, decode_lines([await file.read()]))
    elif moves:
        await _judge(ctx, puzzle, moves.splitlines())
    else:
        await ctx.reply.ask(
            Dialog(
                ids.PastedSolution(rules, discs),
                title="Check a solution",
                label="Moves",
                description="Output over 4,000 characters goes in the file option of /hanoi check.",
                placeholder="Move disk 1 from A to C\nMove disk 2 from A to B",
                multiline=True,
            )
        )


async def pasted(ctx: Context, submitted: ids.PastedSolution) -> None:
    await _judge(ctx, Puzzle.tower(submitted.discs, submitted.rules), ctx.typed.splitlines())


async def _judge(ctx: Context, puzzle: Puzzle, lines: Iterable[str]) -> None:
    try:
        verdict = await ctx.slowly(lambda: judge(puzzle, lines, MOST_MOVES))
    except TooManyMovesError as error:
        raise HanoiError(f"{error} {_BEYOND}") from None
    figure = figures.figure(verdict.board, None, None, as_picture=ctx.can_attach)
    await ctx.reply.send(Message(str(verdict), "" if verdict.solved else figure), private=True)
