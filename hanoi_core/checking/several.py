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

FEWEST_MOVES = 3
"""After a right solution, fewer moves than this count as extra moves, not a second solution."""


class Judged(NamedTuple):
    verdict: Verdict
    spans: list[range]
    """The lines of each solution. Headings may stand between them."""


def judge_each(whole: Verdict, moves: Sequence[OutputMove], task: Task) -> Judged | None:
    """Judge the moves as several solutions, or return None if they are not several.

    They pass if each is right and one has the size that was asked for. Otherwise the verdict is on
    the first that is wrong.
    """
    parts, rest = _parts_and_rest(moves, task)
    starts_again = len(rest) >= FEWEST_MOVES and rest[0].source == moves[0].source
    if not parts or not (starts_again if rest else len(parts) > 1):
        return None
    verdicts = [_task_of(part, task).judge(part.moves) for part in parts]
    if rest:
        verdicts.append(explained(task.judge(rest), rest, task))
    spans = [range(v.first_move.line, v.last_line + 1) for v in verdicts]
    sizes = tuple(verdict.puzzle.discs for verdict in verdicts if verdict.solved)
    failed = [verdict for verdict in verdicts if not verdict.solved]
    asked_for = [verdict for verdict in verdicts if verdict.puzzle.discs == task.puzzle.discs]
    if not (failed or asked_for):
        return Judged(replace(whole, causes=(Cause(Bug.SIZE, sizes=sizes),)), spans)
    return Judged(replace((failed or asked_for)[0], right_solutions=sizes), spans)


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


def _task_of(part: Solution, task: Task) -> Task:
    is_asked_for = part.discs == task.puzzle.discs
    return task if is_asked_for else Task(Puzzle.tower(part.discs, task.puzzle.rules))
