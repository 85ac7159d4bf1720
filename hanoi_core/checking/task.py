"""What an output should solve, and how that is matched with the program's own names."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from hanoi_core.board import Board, no_such_goal, no_such_peg
from hanoi_core.checking.judge import Judge
from hanoi_core.checking.naming import Names, names_in
from hanoi_core.checking.verdict import Verdict
from hanoi_core.errors import HanoiError
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.output import OutputMove


class Task(NamedTuple):
    """What the moves should solve.

    Unless `is_fixed`, the puzzle gives only the size and the rules. The tower then starts where the
    first move does, and ends on `goal` or on any other peg.
    """

    puzzle: Puzzle
    goal: str | None = None
    is_fixed: bool = False

    def judge(
        self,
        moves: Sequence[OutputMove],
        later_moves: Iterable[OutputMove] = (),
        most_moves: int | None = None,
    ) -> Verdict:
        names = names_in(moves, self.puzzle)
        start, *goals = self._start_and_goals(names, moves[0])
        return Judge(start, goals, names).verdict(chain(moves, later_moves), most_moves)

    def has_unclear_goal(self, moves: Sequence[OutputMove]) -> bool:
        """Whether the goal is `B` or `C`, and the pegs' names have no order to count by."""
        goal = (self.goal or "").strip().upper()
        counts_pegs = goal in list(self.puzzle.rules.pegs[1:])
        return counts_pegs and not names_in(moves, self.puzzle).peg_called(goal)

    def _start_and_goals(self, names: Names, first_move: OutputMove) -> list[Board]:
        puzzle, goal, _ = self
        rules, wanted = puzzle.rules, names.peg_called(goal) if goal else None
        if goal and not wanted:
            raise HanoiError(no_such_peg(goal, names.of_pegs.values()))
        if self.is_fixed or not rules.allows_every_route:
            rules.check_goal(wanted or "")
            return [puzzle.start, puzzle.goal]
        first = names.pegs.get(first_move.source)
        if goal and wanted == first == rules.pegs[0]:
            raise HanoiError(no_such_goal(goal, list(names.of_pegs.values())[1:]))
        start = next(peg for peg in (first, *rules.pegs) if peg and peg != wanted)
        ends = wanted or rules.pegs.replace(start, "")
        return [Board.tower(puzzle.discs, peg, rules) for peg in start + ends]
