"""The textbook solver, which really moves discs between stacks."""

from collections.abc import Iterator

from hanoi_core.board import Board, Move
from hanoi_core.errors import HanoiError
from hanoi_core.stack import Stack

MOST_DISCS = 500  # a frame for each disc, well within Python's recursion limit

Pegs = dict[str, Stack[int]]


def solve_recursive(discs: int) -> Iterator[Move]:
    """Every move of the shortest solution, by recursion over a Stack for each peg."""
    if discs > MOST_DISCS:
        raise HanoiError(
            f"The recursive solver takes at most {MOST_DISCS} discs. Use the iterative one."
        )
    return _carry(_stack_up(Board.tower(discs)), discs, "A", "B", "C")


def _carry(pegs: Pegs, discs: int, source: str, spare: str, target: str) -> Iterator[Move]:
    if discs:
        yield from _carry(pegs, discs - 1, source, target, spare)
        yield _move(pegs, source, target)
        yield from _carry(pegs, discs - 1, spare, source, target)


def _move(pegs: Pegs, source: str, target: str) -> Move:
    disc = pegs[source].pop()
    pegs[target].push(disc)
    return Move(disc, source, target)


def _stack_up(board: Board) -> Pegs:
    pegs: Pegs = {peg: Stack(board.discs) for peg in board.rules.pegs}
    for peg, stack in pegs.items():
        for disc in board.pile(peg):
            stack.push(disc)
    return pegs
