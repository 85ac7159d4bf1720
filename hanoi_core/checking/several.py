"""One verdict on an output that holds several solutions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hanoi_core.checking import solutions
from hanoi_core.checking.diagnosis import Bug, Cause
from hanoi_core.checking.explanation import explained
from hanoi_core.checking.solutions import Solution
from hanoi_core.checking.task import Task
from hanoi_core.checking.verdict import Verdict
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.output import OutputMove
from hanoi_core.reading.skipped import Heading

FEWEST_MOVES = 3
"""After a right solution, fewer moves than this count as extra moves, not a second solution."""


class Judged(NamedTuple):
    verdict: Verdict
    spans: list[range]
    """The lines of each solution. Headings may stand between them."""
    headings_disagree: bool = False
    """Whether it fails only by a heading, which may itself be wrong."""


def judge_under_headings(
    moves: Sequence[OutputMove], headings: Sequence[Heading], task: Task, otherwise: Judged | None
) -> Judged | None:
    """Judge each run for the size that its heading gives. Right solutions fail only if all are off
    by the same number, as with a wrong base case. If not, a heading may be what is wrong. Even so,
    nothing passes if the run under the size that was asked for is not for that size."""
    runs = solutions.under_headings(moves, headings)
    verdicts = [_judged(run, task) for run in runs]
    errors = {v.causes[0].sizes[0] - v.puzzle.discs if v.bug is Bug.SIZE else 0 for v in verdicts}
    is_base_case = len(errors) == 1 and errors != {0}
    are_right = all(v or v.bug is Bug.SIZE for v in verdicts) or (otherwise and otherwise.verdict)
    if is_base_case or not are_right:
        return _one_verdict(runs, verdicts, task)
    if any(not v and v.puzzle.discs == task.puzzle.discs for v in verdicts):
        return _one_verdict(runs, verdicts, task)._replace(headings_disagree=True)
    return otherwise


def judge_each(whole: Verdict, moves: Sequence[OutputMove], task: Task) -> Judged | None:
    """Judge the moves as several solutions, or return None if they are not several."""
    if not (runs := _runs_by_their_towers(moves, task) or _repeated_runs(moves, task)):
        return None
    verdicts = [_judged(run, task) for run in runs]
    sizes = tuple(run.discs for run in runs)
    if all(verdicts) and task.puzzle.discs not in sizes:
        return Judged(replace(whole, causes=(Cause(Bug.SIZE, sizes=sizes),)), _spans(runs))
    return _one_verdict(runs, verdicts, task)


def _one_verdict(runs: Sequence[Solution], verdicts: Sequence[Verdict], task: Task) -> Judged:
    """That on the first run that is wrong, among those of the size asked for if there is one."""
    sizes = tuple(verdict.puzzle.discs for verdict in verdicts if verdict.solved)
    chosen = min(verdicts, key=lambda v: (v.solved, v.puzzle.discs != task.puzzle.discs))
    return Judged(replace(chosen, right_solutions=sizes), _spans(runs))


def _spans(runs: Sequence[Solution]) -> list[range]:
    return [range(run.moves[0].line, run.moves[-1].line + 1) for run in runs]


def _judged(run: Solution, task: Task) -> Verdict:
    if run.discs != task.puzzle.discs:
        task = Task(Puzzle.tower(run.discs, task.puzzle.rules))
    verdict = task.judge(run.moves)
    return verdict if verdict.solved else explained(verdict, run.moves, task)


def _repeated_runs(moves: Sequence[OutputMove], task: Task) -> list[Solution]:
    """A program with a known bug may have asked for the size again and again."""
    discs, par = task.puzzle.discs, task.puzzle.par
    if not 1 < par < len(moves) <= par * solutions.MOST_SOLUTIONS:
        return []
    runs = [Solution(discs, moves[start : start + par]) for start in range(0, len(moves), par)]
    are_the_same = len({tuple(move.route for move in run.moves) for run in runs}) == 1
    return runs if are_the_same and _judged(runs[0], task).causes else []


def _runs_by_their_towers(moves: Sequence[OutputMove], task: Task) -> list[Solution]:
    """Right solutions, and perhaps a last run that is wrong."""
    parts, rest = _parts_and_rest(moves, task)
    if not rest:
        return parts if len(parts) > 1 else []
    starts_again = len(rest) >= FEWEST_MOVES and rest[0].source == moves[0].source
    return [*parts, Solution(task.puzzle.discs, rest)] if parts and starts_again else []


def _parts_and_rest(
    moves: Sequence[OutputMove], task: Task
) -> tuple[list[Solution], Sequence[OutputMove]]:
    """The complete solutions, and the moves left over.

    A wrong or unfinished solution starts like a right one for fewer discs. Such a start counts as
    left over.
    """
    parts = solutions.cut(moves, task.puzzle.discs, task.puzzle.rules)
    breaks, end = solutions.breaks_in(moves), sum(len(part.moves) for part in parts)
    while len(parts) > 1 and _stops_short(parts):
        end -= len(parts.pop().moves)
    while end not in breaks and not _needs_no_break(parts[-1], len(moves) - end, task):
        end -= len(parts.pop().moves)
    return parts, moves[end:]


def _stops_short(parts: Sequence[Solution]) -> bool:
    """Whether the last part is smaller than the one before it, and ends on that one's spare peg."""
    before, last = parts[-2:]
    spare = {move.target for move in before.moves} - {
        before.moves[0].source,
        before.moves[-1].target,
    }
    return last.discs < before.discs and last.moves[-1].target in spare


def _needs_no_break(part: Solution, moves_left: int, task: Task) -> bool:
    """Whether a solution can end where there is no break. It must have the size asked for, and
    leave enough moves for another."""
    return part.discs == task.puzzle.discs and moves_left >= FEWEST_MOVES
