"""`/hanoi solve`: a solution page by page, each computed when it is asked for."""

from itertools import islice

from bot import ids
from bot.commands.options import TowerSize
from bot.context import Context
from bot.messages import Button, Dialog, Message, code_block
from hanoi_core.notation import amount, move_text
from hanoi_core.numbers import read_move_number
from hanoi_core.rules import CLASSIC
from hanoi_core.transfer import Transfer

PAGE_MOVES = 16


async def solve(ctx: Context, discs: TowerSize, private: bool = False) -> None:
    """Show the shortest solution, page by page

    Args:
        discs: How many discs the tower has
        private: Show it only to you
    """
    await ctx.reply.send(page(Transfer.tower(discs, CLASSIC)), private=private)


async def turn_page(ctx: Context, pressed: ids.Page) -> None:
    await ctx.reply.browse(page(Transfer.tower(int(pressed.puzzle), CLASSIC), pressed.move))


async def ask_for_move(ctx: Context, pressed: ids.AskForMove) -> None:
    last = Transfer.tower(int(pressed.puzzle), CLASSIC).length
    await ctx.reply.ask(
        Dialog(
            ids.GoToMove(pressed.puzzle),
            title="Go to move",
            label="Move number",
            description=f"From 1 to {last:,}",
            placeholder="20, 1,000, 2^10 or last",
        )
    )


async def go_to_move(ctx: Context, submitted: ids.GoToMove) -> None:
    solution = Transfer.tower(int(submitted.puzzle), CLASSIC)
    k = read_move_number(ctx.typed, solution.length)
    await ctx.reply.browse(page(solution, k, f"-# Move {k:,} is on this page."))


def page(solution: Transfer, k: int = 1, note: str = "") -> Message:
    """The page that holds move k."""
    skipped = (k - 1) // PAGE_MOVES * PAGE_MOVES
    moves = list(islice(solution.moves(skipped), PAGE_MOVES))
    digits = len(f"{skipped + len(moves):,}")
    listing = "\n".join(
        f"{number:>{digits},}. {move_text(move)}" for number, move in enumerate(moves, skipped + 1)
    )
    heading = (
        f"{amount(solution.discs, 'disc')} · {amount(solution.length, 'move')} · "
        f"page {_page_of(k):,} of {_page_of(solution.length):,}"
    )
    return Message(
        f"**{heading}**\n{code_block(listing)}", note, *_navigation(solution, skipped + 1)
    )


def _navigation(solution: Transfer, first: int) -> list[list[Button]]:
    if solution.length <= PAGE_MOVES:
        return []
    puzzle, last = str(solution.discs), solution.length
    targets = {
        "First": 1,
        "Previous": max(first - PAGE_MOVES, 1),
        "Next": min(first + PAGE_MOVES, last),
        "Last": last,
    }
    turns = [
        Button(label, ids.Page(puzzle, k, label), enabled=_page_of(k) != _page_of(first))
        for label, k in targets.items()
    ]
    return [turns, [Button("Go to move", ids.AskForMove(puzzle))]]


def _page_of(k: int) -> int:
    return (k - 1) // PAGE_MOVES + 1
