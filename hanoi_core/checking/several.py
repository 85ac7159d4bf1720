"""One verdict on an output that holds several solutions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from hanoi_core.checking import diagnosis, solutions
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
    the first that is wrong, among those of that size if there is one.
    """
    if not (runs := _runs_under_headings(moves, task) or _runs_by_their_towers(moves, task)):
        return None
    verdicts = [_judged(run, task) for run in runs]
    spans = [range(run.moves[0].line, run.moves[-1].line + 1) for run in runs]
    sizes = tuple(verdict.puzzle.discs for verdict in verdicts if verdict.solved)
    failed = [verdict for verdict in verdicts if not verdict.solved]
    asked_for = [verdict for verdict in verdicts if verdict.puzzle.discs == task.puzzle.discs]
    if not (failed or asked_for):
        return Judged(replace(whole, causes=(Cause(Bug.SIZE, sizes=sizes),)), spans)
    chosen = ([v for v in asked_for if not v.solved] or failed or asked_for)[0]
    return Judged(replace(chosen, right_solutions=sizes), spans)


def _judged(run: Solution, task: Task) -> Verdict:
    if run.discs != task.puzzle.discs:
        task = Task(Puzzle.tower(run.discs, task.puzzle.rules))
    verdict = task.judge(run.moves)
    return verdict if verdict.solved else explained(verdict, run.moves, task)


def _runs_under_headings(moves: Sequence[OutputMove], task: Task) -> list[Solution]:
    """The runs of a program with a bug, for several sizes. They carry no towers to know them by."""
    edges = sorted(solutions.breaks_in(moves))
    pieces = [moves[start:end] for start, end in pairwise(edges)]
    shows_a_pattern = any(len(piece) >= FEWEST_MOVES for piece in pieces)
    if moves[0].line == 1 or not (shows_a_pattern and 1 < len(pieces) <= solutions.MOST_SOLUTIONS):
        return []
    # A mix-up of pegs keeps the number of moves. A missing call leaves one move for each disc.
    for sizes in [len(piece).bit_length() for piece in pieces], [len(piece) for piece in pieces]:
        if len(set(sizes)) < len(sizes) or max(sizes) > diagnosis.MOST_DISCS:
            continue
        runs = list(map(Solution, sizes, pieces))
        failed = [verdict for run in runs if not (verdict := _judged(run, task)).solved]
        if failed and all(verdict.causes and verdict.causes[0].program for verdict in failed):
            return runs
    return []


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
