"""`check`: from what a program printed to a verdict."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from hanoi_core.checking import refusals
from hanoi_core.checking.diagnosis import Bug, Cause
from hanoi_core.checking.explanation import explained
from hanoi_core.checking.findings import Status
from hanoi_core.checking.several import Judged, judge_each
from hanoi_core.checking.task import Task
from hanoi_core.checking.trust import doubt_about
from hanoi_core.checking.verdict import Verdict
from hanoi_core.errors import HanoiError
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.output import Output, OutputMove, read_output
from hanoi_core.reading.puzzles import GOAL_WITH_CODE
from hanoi_core.reading.skipped import Problem, Skipped
from hanoi_core.reading.values import read_values
from hanoi_core.rules import CLASSIC, Rules

KEPT_MOVES = 65_536
"""Only a shorter output is kept in memory, to look for a bug or for several solutions."""


def check(
    puzzle: Puzzle | int,
    lines: str | Iterable[Sequence[object]],
    most_moves: int | None = None,
    *,
    goal: str | None = None,
    rules: Rules | str = CLASSIC,
) -> Verdict:
    """Judge a solution: a text, its lines, or moves such as `("A", "C")`.

    A Puzzle fixes the start and the goal. With a number of discs, the tower starts where the first
    move does, and may end on any other peg, unless `goal` names one. Raises UnreadableError if
    there are no moves to judge, or if it is in doubt what they are.

    >>> check(2, "X => Z\\nX => Y\\nZ => Y").solved
    True
    >>> check(2, [("A", "C"), ("A", "B"), ("C", "B")], goal="C").solved
    False
    """
    if isinstance(puzzle, Puzzle) and goal:
        raise HanoiError(GOAL_WITH_CODE)
    is_fixed = isinstance(puzzle, Puzzle)
    task = Task(
        puzzle if isinstance(puzzle, Puzzle) else Puzzle.tower(puzzle, rules), goal, is_fixed
    )
    rest = iter(lines.splitlines() if isinstance(lines, str) else lines)
    first = next(rest, "")
    if isinstance(first, str):
        return _check_text(task, map(str, chain([first], rest)), most_moves)
    return _check_values(task, read_values(chain([first], rest)), most_moves)


def _check_values(task: Task, values: Iterator[OutputMove], most_moves: int | None) -> Verdict:
    """There is nothing to misread in these, so they go straight to the judge."""
    moves = list(islice(values, KEPT_MOVES))
    unclear = task.unclear_goal(moves)
    verdict = _judge(
        task._replace(goal=None) if unclear else task, moves, values, most_moves
    ).verdict
    if unclear:
        raise refusals.unclear_goal(unclear, verdict)
    return verdict


def _check_text(task: Task, lines: Iterable[str], most_moves: int | None) -> Verdict:
    skipped = Skipped()
    output = read_output(lines, task.puzzle, skipped)
    if not (moves := list(islice(output.moves, KEPT_MOVES))):
        raise refusals.refusal(refusals.no_moves(skipped), skipped)
    if unclear := task.unclear_goal(moves):
        task = task._replace(goal=None)
    verdict, spans = _judge(task, moves, output.moves, most_moves)
    if doubt := doubt_about(verdict, spans, moves, task, output, skipped):
        raise refusals.refusal(doubt, skipped, min(_moves_before(doubt, moves), verdict.moves))
    verdict = _with_notes(verdict, output, skipped)
    if unclear:
        raise refusals.unclear_goal(unclear, verdict)
    return verdict


def _judge(
    task: Task, moves: Sequence[OutputMove], later: Iterator[OutputMove], most_moves: int | None
) -> Judged:
    """The verdict on the moves, with what would explain it if they fail."""
    verdict = task.judge(moves, later, most_moves)
    spans = [range(moves[0].line, max(moves[-1].line, verdict.last_line) + 1)]
    is_whole = len(moves) < KEPT_MOVES
    if verdict.status is Status.OPTIMAL or not (is_whole and task.is_small_tower):
        return Judged(verdict, spans)
    verdict = explained(verdict, moves, task)
    several = None if verdict.causes else judge_each(verdict, moves, task)
    return several or Judged(verdict, spans)


def _moves_before(problem: Problem, moves: Sequence[OutputMove]) -> int:
    if not problem.line:
        return 0
    is_at_the_end = problem.line >= moves[-1].line
    return len(moves) if is_at_the_end else sum(move.line < problem.line for move in moves)


def _with_notes(verdict: Verdict, output: Output, skipped: Skipped) -> Verdict:
    """Add how the text was read, with any crash or wrong move count that its other lines show."""
    verdict = replace(
        verdict,
        is_obvious=output.format.is_obvious,
        passed_over=tuple(skipped.first),
        skipped_count=skipped.count,
        crash=skipped.crash,
    )
    if skipped.stop:  # what explains these moves may not fit those that were never read
        verdict = replace(verdict, causes=())
    if skipped.crash and not verdict.solved:
        return replace(verdict, causes=(Cause(Bug.CRASH),))
    counts = {n: line for n, line in skipped.counts().items() if n != verdict.puzzle.discs}
    if counts and not (verdict.illegal or verdict.right_solutions or verdict.moves in counts):
        count, line = next(iter(counts.items()))
        return replace(verdict, wrong_count=(line, count))
    return verdict
