"""`check`: from what a program printed to a verdict."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import chain, islice

from hanoi_core.checking import refusals, trust
from hanoi_core.checking.diagnosis import Bug, Cause
from hanoi_core.checking.explanation import explained
from hanoi_core.checking.findings import Status
from hanoi_core.checking.several import Judged, judge_each, judge_under_headings
from hanoi_core.checking.task import Task
from hanoi_core.checking.verdict import Verdict
from hanoi_core.errors import HanoiError, quote
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.crashes import CrashKind
from hanoi_core.reading.output import Output, OutputMove, read_output
from hanoi_core.reading.puzzles import GOAL_WITH_CODE
from hanoi_core.reading.skipped import Heading, Problem, Skipped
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
    there are no moves to judge, or if it is not sure what they are.

    >>> check(2, "X => Z\\nX => Y\\nZ => Y").solved
    True
    >>> check(2, [("A", "C"), ("A", "B"), ("C", "B")], goal="C").solved
    False
    """
    if isinstance(puzzle, Puzzle) and goal:
        raise HanoiError(GOAL_WITH_CODE)
    if not isinstance(lines, Iterable):
        raise HanoiError(f"Give the moves as a text or a list, and not as {quote(repr(lines))}.")
    if isinstance(lines, Set | Mapping):
        raise HanoiError("Give the moves in their order, as a list, and not as a set or a dict.")
    asked = puzzle if isinstance(puzzle, Puzzle) else Puzzle.tower(puzzle, rules)
    task = Task(asked, goal, is_fixed=asked is puzzle)
    rest = iter(lines.splitlines() if isinstance(lines, str) else lines)
    first = next(rest, "")
    skipped, items = Skipped(), chain([first], rest)
    output = read_output(map(str, items), task.puzzle, skipped) if isinstance(first, str) else None
    later = output.moves if output else read_values(items)
    if not (moves := list(islice(later, KEPT_MOVES))):
        raise refusals.no_moves(task.puzzle, skipped)
    if unclear := task.unclear_goal(moves):
        task = task._replace(goal=None)
    judged = _judge(task, moves, later, most_moves, skipped.headings)
    verdict = judged.verdict
    if output:  # in values, there is nothing to misread
        if problem := _problem(verdict, judged.spans, skipped):
            legal = min(_moves_before(problem, moves), verdict.moves)
            raise refusals.refusal(problem, task.puzzle, skipped, legal)
        verdict = _with_notes(verdict, output, skipped)
        judged = judged._replace(verdict=verdict)
        if not (verdict or trust.may_blame(judged, moves, output, skipped)):
            raise refusals.unsure(judged, task.puzzle, skipped)
    if unclear:
        raise refusals.unclear_goal(unclear, verdict)
    return verdict


def _judge(
    task: Task,
    moves: Sequence[OutputMove],
    later: Iterator[OutputMove],
    most_moves: int | None,
    headings: Sequence[Heading],
) -> Judged:
    """The verdict on the moves, with what would explain it if they fail."""
    verdict = task.judge(moves, later, most_moves)
    spans = [range(moves[0].line, max(moves[-1].line, verdict.last_line) + 1)]
    is_whole = len(moves) < KEPT_MOVES
    if verdict.status is Status.OPTIMAL or not (is_whole and task.is_small_tower):
        return Judged(verdict, spans)
    verdict = explained(verdict, moves, task)
    several = None if verdict.causes else judge_each(verdict, moves, task)
    if not verdict.shows_a_known_bug:
        several = judge_under_headings(moves, headings, task, otherwise=several)
    return several or Judged(verdict, spans)


def _problem(verdict: Verdict, spans: Sequence[range], skipped: Skipped) -> Problem | None:
    """What the other lines show that rules out any verdict, even an unsure one."""
    if line := trust.line_without_a_reason(skipped, spans):
        return Problem(line.problem, line.line)
    if skipped.stop and not verdict.illegal:
        return refusals.cut_short(skipped.stop, verdict)
    if skipped.are_source_code and not (verdict.solved or verdict.shows_a_known_bug):
        return Problem(refusals.SOURCE_CODE)
    return None


def _moves_before(problem: Problem, moves: Sequence[OutputMove]) -> int:
    line = problem.line or 0
    return len(moves) if line >= moves[-1].line else sum(move.line < line for move in moves)


def _with_notes(verdict: Verdict, output: Output, skipped: Skipped) -> Verdict:
    """Add how the text was read, and any crash."""
    verdict = replace(
        verdict,
        is_obvious=output.layout.is_obvious,
        passed_over=tuple(skipped.first),
        skipped_count=skipped.count,
        crash=skipped.crash,
    )
    if not (crash := skipped.crash) or verdict.solved:
        return verdict
    if crash.is_a_fault:
        return replace(verdict, causes=(Cause(Bug.CRASH),))
    if crash.kind is CrashKind.STOPPED and verdict.is_right_so_far:
        return replace(verdict, causes=())  # moves that are missing may have been about to come
    return verdict
