"""Positions, and the moves that lead from one to the next."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from hanoi_core.errors import HanoiError, IllegalMoveError, quote
from hanoi_core.rules import CLASSIC, Route, Rules


class Move(NamedTuple):
    disc: int
    source: str
    target: str

    @property
    def route(self) -> Route:
        return self.source, self.target


@dataclass(frozen=True, slots=True, init=False)
class Board:
    """The peg of each disc, smallest first: in `Board("CCA")` only disc 3 is on A."""

    position: str
    rules: Rules

    def __init__(self, position: str, rules: Rules | str = CLASSIC) -> None:
        rules = Rules.of(rules)
        rules.check_size(len(position))
        if stray := position.strip(rules.pegs):
            raise HanoiError(_no_such_peg(stray[0], rules))
        object.__setattr__(self, "position", position)
        object.__setattr__(self, "rules", rules)

    @classmethod
    def tower(cls, discs: int, peg: str = "A", rules: Rules | str = CLASSIC) -> "Board":
        rules = Rules.of(rules)
        rules.check_size(discs)
        if len(peg) != 1:
            raise HanoiError(_no_such_peg(peg, rules))
        return cls(peg * discs, rules)

    @property
    def discs(self) -> int:
        return len(self.position)

    @property
    def is_tower(self) -> bool:
        return not self.position.strip(self.position[0])

    @property
    def is_usual_goal(self) -> bool:
        """Whether every disc is on the last peg."""
        return not self.position.strip(self.rules.pegs[-1])

    def pile(self, peg: str) -> list[int]:
        """The discs on a peg, from the bottom up."""
        return [disc for disc in range(self.discs, 0, -1) if self.position[disc - 1] == peg]

    def top(self, peg: str) -> int | None:
        return self.position.find(peg) + 1 or None

    def legal_moves(self) -> list[Move]:
        tops = {peg: self.top(peg) for peg in self.rules.pegs}
        return [
            Move(disc, source, target)
            for source, target in self.rules.routes
            if (disc := tops[source]) and disc <= (tops[target] or disc)
        ]

    def move(self, source: str, target: str, disc: int | None = None) -> Move:
        """The move along this route, or IllegalMoveError. A `disc` must be the one on top."""
        for peg in source, target:
            if len(peg) != 1 or peg not in self.rules.pegs:
                raise IllegalMoveError(_no_such_peg(peg, self.rules))
        if source == target:
            raise IllegalMoveError(f"{source} → {target} starts and ends on the same peg.")
        if (source, target) not in self.rules.routes:
            raise IllegalMoveError(
                f"The {self.rules.name} rules bar {source} → {target}. {self.rules.description}"
            )
        top, below = self.top(source), self.top(target)
        if top is None:
            raise IllegalMoveError(f"Peg {source} is empty.")
        if disc not in (None, top):
            raise IllegalMoveError(f"The top of {source} is disc {top}, not disc {disc}.")
        if below is not None and below < top:
            raise IllegalMoveError(
                f"Disc {top} from {source} cannot go on the smaller disc {below} on {target}."
            )
        return Move(top, source, target)

    def play(self, source: str, target: str, disc: int | None = None) -> "Board":
        """The board after one move, or IllegalMoveError with the reason."""
        return self._place(self.move(source, target, disc).disc, target)

    def trail(self, routes: Iterable[Route]) -> list["Board"]:
        """This board, and the board after each of the moves."""
        return list(accumulate(routes, lambda board, route: board.play(*route), initial=self))

    def take_back(self, source: str, target: str) -> "Board":
        """The board before the move that led to this one."""
        disc = self.top(target)
        if disc is None or disc > (self.top(source) or disc):
            raise IllegalMoveError(f"{source} → {target} cannot have been the last move.")
        return self._place(disc, source)

    def _place(self, disc: int, peg: str) -> "Board":
        board = object.__new__(Board)  # valid by construction, so the checks are skipped
        object.__setattr__(
            board, "position", self.position[: disc - 1] + peg + self.position[disc:]
        )
        object.__setattr__(board, "rules", self.rules)
        return board

    def __str__(self) -> str:
        return self.position


def _no_such_peg(peg: str, rules: Rules) -> str:
    return f"There is no peg {quote(peg)}: the pegs are {rules.peg_list}."
