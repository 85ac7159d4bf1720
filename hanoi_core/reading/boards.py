"""Boards that a program prints, with each pile in brackets as Python prints a list."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hanoi_core.phrases import say
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.grammar import RawMove
from hanoi_core.reading.tokens import LONGEST_WORD
from hanoi_core.reading.typed import unreadable

LONGEST_BOARD_LINE = 2_000  # characters: room for several hundred discs
FEWEST_PEGS = 3

_LABEL = rf"(?<!\w)([^\W_]{{1,{LONGEST_WORD}}}+)['\"]?\s?[:=]?\s{{0,9}}+"  # A:    'left':    B=
_PILE = re.compile(rf"(?:{_LABEL})?\[((?:[\s,]*+\d{{1,9}}+(?!\d))*+)\s*+\]")

Piles = dict[str, list[int]]
"""The discs on each peg, as they were printed. Either end may be the top."""


class Pile(NamedTuple):
    label: str | None
    discs: list[int]
    start: int
    end: int


def piles_in(line: str) -> list[Pile]:
    """The piles on a line. The words before them are labels only if each has a different one."""
    matches = list(_PILE.finditer(line)) if len(line) <= LONGEST_BOARD_LINE else []
    labels = {match[1] for match in matches}
    has_labels = None not in labels and len(labels) == len(matches)
    return [
        Pile(
            label=match[1] if has_labels else None,
            discs=[int(disc) for disc in re.findall(r"\d+", match[2])],
            start=match.start() if has_labels else match.start(2) - 1,
            end=match.end(),
        )
        for match in matches
    ]


def without_board(line: str) -> str:
    """The line without a whole board on it. A repeated number means moves, not a board.

    >>> without_board("A -> C   A[3, 2] B[] C[1]")
    'A -> C'
    """
    piles = piles_in(line) if "[" in line else []  # most lines have none, and the search is slow
    discs = [disc for pile in piles for disc in pile.discs]
    if len(piles) < FEWEST_PEGS or len(set(discs)) < len(discs):
        return line
    return (line[: piles[0].start] + line[piles[-1].end :]).strip()


class BoardReader:
    """Turns boards into the moves that lead from each to the next."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._begun: list[Pile] = []  # a board may take a line for each peg
        self._last: Piles | None = None
        self._tops = {0, -1}  # the ends of a pile that could still be its top

    def read(self, number: int, line: str) -> Iterator[RawMove]:
        """The moves that this line completes. Raises UnreadableError if a board does not follow."""
        for pile in piles_in(line):
            self._begun.append(pile)
            if len(self._begun) == len(self._puzzle.rules.pegs):
                board, self._begun = self._named(self._begun), []
                yield from self._moves_to(board, number, line)

    def _named(self, piles: list[Pile]) -> Piles:
        labels = [pile.label for pile in piles if pile.label]
        has_labels = len(set(labels)) == len(piles)
        names = labels if has_labels else list(self._puzzle.rules.pegs)
        return {name: pile.discs for name, pile in zip(names, piles, strict=True)}

    def _moves_to(self, board: Piles, number: int, line: str) -> Iterator[RawMove]:
        before, self._last = self._last, board
        if before is None:
            moves = self._since_the_start(board)
        elif before == board or (_is_tower(before) and _is_tower(board) and _count(board) > 1):
            moves = []  # the same board again, or the start of another solution
        else:
            moves = self._difference(before, board)
        if moves is None:
            why = say("This board does not follow from the one before it by one move.")
            raise unreadable(number, line, why)
        yield from moves

    def _since_the_start(self, first: Piles) -> list[RawMove] | None:
        """Many programs print the board only after each move, so the start may be missing."""
        pegs_of_discs = [
            name for _, name in sorted((d, name) for name in first for d in first[name])
        ]
        start = self._puzzle.start
        if start.is_tower:
            # The tallest pile is the rest of the tower. With two discs, it is the larger disc.
            home = max(first, key=lambda name: (len(first[name]), first[name]))
            homes = [home] * len(pegs_of_discs)
        else:
            names = dict(zip(start.rules.pegs, first, strict=True))
            homes = [names[peg] for peg in start.position]
        moves = [RawMove(None, a, b) for a, b in zip(homes, pegs_of_discs, strict=False) if a != b]
        return moves if len(moves) <= 1 else None

    def _difference(self, before: Piles, after: Piles) -> list[RawMove] | None:
        """The one move that turns `before` into `after`, or None if there is no such move."""
        changed = [name for name in before if before[name] != after.get(name)]
        if len(changed) != 2 or before.keys() != after.keys():
            return None
        source, target = sorted(changed, key=lambda name: len(after[name]) - len(before[name]))
        self._tops = {
            top
            for top in self._tops
            if before[source]
            and after[target]
            and before[source][top] == after[target][top]
            and _below(top, before[source]) == after[source]
            and _below(top, after[target]) == before[target]
        }
        return [RawMove(None, source, target)] if self._tops else None


def _below(top: int, pile: list[int]) -> list[int]:
    return pile[1:] if top == 0 else pile[:-1]


def _count(board: Piles) -> int:
    return sum(map(len, board.values()))


def _is_tower(board: Piles) -> bool:
    return sum(map(bool, board.values())) == 1
