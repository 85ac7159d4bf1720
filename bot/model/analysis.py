"""How each move of a game went, and which ones were mistakes."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from hanoi_core import Board, Puzzle, Route, distance

MOST_MARKS = 64


class Mark(Enum):
    NEARER = auto()
    NO_NEARER = auto()
    FURTHER = auto()


class Mistake(NamedTuple):
    number: int
    board: Board
    """Before the move."""
    played: Route
    best: Route
    cost: int


class GameAnalysis:
    """A wasted move can never be made up for, so mistakes are found by binary search."""

    def __init__(self, puzzle: Puzzle, routes: Sequence[Route]) -> None:
        self._goal, self._routes = puzzle.goal, routes
        self._boards = puzzle.start.boards_after(routes)

    @property
    def moves_per_mark(self) -> int:
        return max(ceil(len(self._routes) / MOST_MARKS), 1)

    def marks(self) -> list[Mark]:
        """One for each move, or in a long game for each stretch, which is `NEARER` only if every
        move in it was."""
        ends = [*range(0, len(self._routes), self.moves_per_mark), len(self._routes)]
        marks = []
        for first, last in pairwise(ends):
            lost = self._best_total(last) - self._best_total(first)
            further = Mark.FURTHER if lost > last - first else Mark.NO_NEARER
            marks.append(further if lost else Mark.NEARER)
        return marks

    def mistake_after(self, k: int) -> Mistake | None:
        """The first mistake that comes later than move k."""
        moves = range(len(self._boards))
        return self._mistake(bisect_right(moves, self._best_total(k), key=self._best_total))

    def mistake_before(self, k: int) -> Mistake | None:
        """The last mistake that comes earlier than move k."""
        moves = range(len(self._boards))
        return self._mistake(bisect_left(moves, self._best_total(k - 1), key=self._best_total))

    def _mistake(self, k: int) -> Mistake | None:
        if not 0 < k < len(self._boards):
            return None
        board = self._boards[k - 1]
        best = next(Puzzle(board, self._goal).solution())
        return Mistake(
            k, board, self._routes[k - 1], best.route, self._best_total(k) - self._best_total(k - 1)
        )

    def _best_total(self, k: int) -> int:
        """How many moves the game would have if it went on perfectly after move k."""
        k = min(max(k, 0), len(self._routes))
        return k + distance(self._boards[k], self._goal)
