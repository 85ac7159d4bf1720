"""The usual puzzle, a tower from A to the last peg, without recursion or enumeration."""

from collections.abc import Iterator

from hanoi_core.board import Board, Move
from hanoi_core.numbers import check_move_number
from hanoi_core.rules import CLASSIC
from hanoi_core.transfer import Transfer


def solve_iterative(discs: int) -> Iterator[Move]:
    """Every move of the shortest solution, each computed from its number alone."""
    return Transfer.tower(discs, CLASSIC).moves()


def move_count(discs: int) -> int:
    """The length of the shortest solution."""
    return Transfer.tower(discs, CLASSIC).length


def move_at(discs: int, k: int) -> Move:
    """Move k of the shortest solution, counting from 1."""
    tower = Transfer.tower(discs, CLASSIC)
    check_move_number(k, tower.length)
    return next(tower.moves(skip=k - 1))


def board_after(discs: int, k: int) -> Board:
    """The board after k moves of the shortest solution; k may be 0."""
    tower = Transfer.tower(discs, CLASSIC)
    check_move_number(k, tower.length, first=0)
    return Board(tower.position_after(k), tower.rules)
