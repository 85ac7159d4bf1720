"""`/hanoi lookup`: one move of a solution, and the board after it."""

from bot import ids
from bot.commands import figures
from bot.commands.options import TowerSize
from bot.context import Context
from bot.messages import Button, Message, code_block
from hanoi_core import board_after, move_at, move_count
from hanoi_core.notation import amount, board_line, move_text
from hanoi_core.numbers import read_move_number


async def lookup(ctx: Context, discs: TowerSize, k: str, private: bool = False) -> None:
    """Show move k of the shortest solution, and the board after it

    Args:
        discs: How many discs the tower has
        k: The move's number, such as 5, 1,000, 2^63 or last
        private: Show it only to you
    """
    await ctx.reply.send(_view(ctx, discs, read_move_number(k, move_count(discs))), private=private)


async def step(ctx: Context, pressed: ids.Lookup) -> None:
    await ctx.reply.browse(_view(ctx, pressed.discs, pressed.k))


def _view(ctx: Context, discs: int, k: int) -> Message:
    last, move, board = move_count(discs), move_at(discs, k), board_after(discs, k)
    return Message(
        f"**{amount(discs, 'disc')} · move {k:,} of {last:,}**\n"
        + code_block(f"{k:,}. {move_text(move)}"),
        figures.figure(board, (move.source, move.target), None, as_picture=ctx.can_attach),
        board_line(board),
        [
            Button("Previous", ids.Lookup(discs, k - 1), enabled=k > 1),
            Button("Next", ids.Lookup(discs, k + 1), enabled=k < last),
            Button("Why?", ids.Why(discs, k)),
        ],
    )
