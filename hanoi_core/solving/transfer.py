"""Solutions in short form: a few steps stand for any number of moves, and expand when needed."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import sqrt
from typing import NamedTuple

from hanoi_core.board import Move, no_such_goal
from hanoi_core.errors import HanoiError
from hanoi_core.rules import Rules
from hanoi_core.solving.iterative import kth_move, kth_position


class Transfer(NamedTuple):
    """One call of the recursion: carry a tower from the first of `pegs` to the last.

    It knows its length without making its moves, so any move of 64 discs is reached by opening
    only the calls that contain it.

    >>> [step.length for step in Transfer.tower(4, "classic").steps()[::2]]
    [7, 7]
    """

    discs: int
    pegs: str
    rules: Rules
    parked: int = 0
    """How many smaller discs wait on a fourth peg. This tower starts with the next size."""

    @classmethod
    def tower(cls, discs: int, rules: Rules | str, goal: str | None = None) -> "Transfer":
        """The whole puzzle: from A to the goal, which is the last peg if left out."""
        rules = Rules.of(rules)
        rules.check_size(discs)
        goal = (goal or rules.pegs[-1]).strip().upper()
        if goal not in [*rules.pegs[1:]]:
            raise HanoiError(no_such_goal(goal, rules.pegs[1:]))
        rules.check_goal(goal)
        return cls(discs, rules.pegs.replace(goal, "") + goal, rules)

    @property
    def has_closed_form(self) -> bool:
        """Whether the closed form gives its moves, as it does for part of a four-peg solution."""
        return self.rules.allows_every_route and len(self.pegs) == 3

    @property
    def length(self) -> int:
        return (1 << self.discs) - 1 if self.has_closed_form else _add_up(self)

    def steps(self) -> list["Step"]:
        """What this call does: smaller transfers, perhaps of no discs, and moves between them."""
        discs, pegs, rules, parked = self
        if not discs:
            return []
        if len(pegs) == 4:
            return self._frame_stewart()
        source, spare, target = pegs[0], pegs[1], pegs[2]
        if (source, target) in rules.routes:
            return [
                Transfer(discs - 1, source + target + spare, rules, parked),
                Move(parked + discs, source, target),
                Transfer(discs - 1, spare + source + target, rules, parked),
            ]
        return self.detour()

    def detour(self) -> list["Step"]:
        """The largest disc goes by way of the spare peg, and the others step aside each time."""
        discs, pegs, rules, _ = self
        there, back = Transfer(discs - 1, pegs, rules), Transfer(discs - 1, pegs[::-1], rules)
        return [there, Move(discs, pegs[0], pegs[1]), back, Move(discs, pegs[1], pegs[2]), there]

    def _frame_stewart(self) -> list["Step"]:
        """Park the small discs, carry the rest on three pegs, and fetch the small ones."""
        source, spare, park, target = tuple(self.pegs)
        if self.discs == 1:
            return [Move(1, source, target)]
        small = self.discs + 1 - round(sqrt(2 * self.discs + 1))  # the best split
        return [
            Transfer(small, source + spare + target + park, self.rules),
            Transfer(self.discs - small, source + spare + target, self.rules, parked=small),
            Transfer(small, park + source + spare + target, self.rules),
        ]

    def move(self, k: int) -> Move:
        """Its move k, from 1 to its length. `move_at` checks that range."""
        if self.rules.is_classic:
            return kth_move(self.discs, k, self.pegs)
        return next(self.moves(skip=k - 1))

    def moves(self, skip: int = 0) -> Iterator[Move]:
        """Its moves, without the first `skip`."""
        if not self.has_closed_form:
            return moves_of(self.steps(), skip)
        discs, pegs, _, parked = self
        moves = (kth_move(discs, k, pegs) for k in range(skip + 1, 1 << discs))
        return (Move(disc + parked, a, b) for disc, a, b in moves) if parked else moves

    def position_after(self, k: int) -> str:
        """Where this tower's discs are after k of its moves."""
        if self.has_closed_form:
            return kth_position(self.discs, k, self.pegs)
        position = [self.pegs[0]] * self.discs
        for step in self.steps():
            if not (done := min(k, length_of([step]))):
                continue
            k -= done
            if isinstance(step, Move):
                position[step.disc - 1] = step.target
            else:
                arrived = step.pegs[-1] * step.discs
                part = arrived if done == step.length else step.position_after(done)
                position[step.parked : step.parked + step.discs] = part
        return "".join(position)

    def open_calls(self, k: int) -> Iterator[tuple["Transfer", int]]:
        """The calls in progress at move k, outermost first, each with its step's index."""
        for index, step in enumerate(self.steps()):
            if k <= length_of([step]):
                yield self, index
                if isinstance(step, Transfer):
                    yield from step.open_calls(k)
                return
            k -= length_of([step])


Step = Move | Transfer


def length_of(steps: Iterable[Step]) -> int:
    """How many moves the steps stand for."""
    return sum([step.length if isinstance(step, Transfer) else 1 for step in steps])


def moves_of(steps: Iterable[Step], skip: int = 0) -> Iterator[Move]:
    """The moves that the steps stand for. Skipped ones are counted, never made."""
    for step in steps:
        length = step.length if isinstance(step, Transfer) else 1
        if skip < length:
            yield from step.moves(skip) if isinstance(step, Transfer) else (step,)
        skip = max(skip - length, 0)


@cache
def _add_up(transfer: Transfer) -> int:
    return length_of(transfer.steps())
