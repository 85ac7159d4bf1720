"""Solutions as recipes: a few steps stand for any number of moves, and unfold on demand."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi_core.board import Move
from hanoi_core.iterative import kth_move, kth_position
from hanoi_core.rules import Rules


class Transfer(NamedTuple):
    """One call of the recursion: carry a tower from the first of `pegs` to the last."""

    discs: int
    pegs: str
    rules: Rules

    @classmethod
    def tower(cls, discs: int, rules: Rules) -> "Transfer":
        rules.check_size(discs)
        return cls(discs, rules.pegs, rules)

    @property
    def length(self) -> int:
        return (1 << self.discs) - 1

    def steps(self) -> list["Step"]:
        """What this call does: smaller transfers, perhaps of no discs, and moves between them."""
        if not self.discs:
            return []
        source, spare, target = self.pegs[0], self.pegs[1], self.pegs[2]
        return [
            Transfer(self.discs - 1, source + target + spare, self.rules),
            Move(self.discs, source, target),
            Transfer(self.discs - 1, spare + source + target, self.rules),
        ]

    def busy_steps(self) -> list["Step"]:
        return [step for step in self.steps() if isinstance(step, Move) or step.discs]

    def open_calls(self, k: int) -> Iterator[tuple["Transfer", int]]:
        """The calls that are under way at move k, outermost first, and the step each is in."""
        for number, step in enumerate(self.busy_steps(), 1):
            if k <= length_of([step]):
                yield self, number
                if isinstance(step, Transfer):
                    yield from step.open_calls(k)
                return
            k -= length_of([step])

    def moves(self, skip: int = 0) -> Iterator[Move]:
        discs, pegs = self.discs, self.pegs
        return (kth_move(discs, k, pegs) for k in range(skip + 1, self.length + 1))

    def position_after(self, k: int) -> str:
        return kth_position(self.discs, k, self.pegs)


Step = Move | Transfer


def length_of(steps: Iterable[Step]) -> int:
    return sum(step.length if isinstance(step, Transfer) else 1 for step in steps)


def moves_of(steps: Iterable[Step], skip: int = 0) -> Iterator[Move]:
    """The moves that the steps stand for. Skipped ones are counted, never made."""
    for step in steps:
        length = step.length if isinstance(step, Transfer) else 1
        if skip < length:
            yield from step.moves(skip) if isinstance(step, Transfer) else (step,)
        skip = max(skip - length, 0)
