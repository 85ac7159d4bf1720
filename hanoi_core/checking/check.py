"""`check`: from what a program printed to a verdict."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from hanoi_core.checking import diagnosis, report, trust
from hanoi_core.checking.diagnosis import Bug, Cause
from hanoi_core.checking.explanation import explained
from hanoi_core.checking.judge import known_par
from hanoi_core.checking.several import judge_each
from hanoi_core.checking.task import Task
from hanoi_core.checking.verdict import Status, Verdict
from hanoi_core.errors import HanoiError, UnreadableError
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.output import Output, OutputMove
from hanoi_core.reading.puzzles import GOAL_WITH_CODE
from hanoi_core.reading.skipped import SkippedLines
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
    texts = lines.splitlines() if isinstance(lines, str) else _as_texts(lines)
    output = Output(texts, task.puzzle, known_par(task.puzzle))
    if not (moves := list(islice(output.moves, KEPT_MOVES))):
        error = output.error or UnreadableError(report.no_moves(output.skipped))
        raise trust.with_likely_cause(error, output.skipped)
    if unclear := task.unclear_goal(moves):
        raise _unclear_goal(unclear, _verdict(task._replace(goal=None), output, moves, most_moves))
    return _verdict(task, output, moves, most_moves)


def _verdict(
    task: Task, output: Output, moves: Sequence[OutputMove], most_moves: int | None
) -> Verdict:
    verdict = task.judge(moves, output.moves, most_moves)
    spans = [range(moves[0].line, verdict.last_line + 1)]
    is_whole = len(moves) < KEPT_MOVES and not output.error
    if verdict.status is not Status.OPTIMAL and is_whole and _is_small_tower(task.puzzle):
        verdict = explained(verdict, moves, task)
        if not verdict.causes:
            verdict, spans = judge_each(verdict, moves, task) or (verdict, spans)
    if doubt := trust.doubt_about(verdict, spans, output, moves):
        doubt.moves = verdict.moves if doubt is output.error else _moves_before(doubt, moves)
        raise trust.with_likely_cause(doubt, output.skipped)
    return _with_skipped_lines(verdict, output.skipped)


def _as_texts(lines: Iterable[Sequence[object]]) -> Iterator[str]:
    for line in lines:
        if isinstance(line, str):
            yield line
        else:  # a Move, or a pair of pegs
            yield "disc {}: {} → {}".format(*line) if len(line) == 3 else " → ".join(map(str, line))


def _is_small_tower(puzzle: Puzzle) -> bool:
    return puzzle.start.is_tower and puzzle.goal.is_tower and puzzle.discs <= diagnosis.MOST_DISCS


def _moves_before(error: UnreadableError, moves: Sequence[OutputMove]) -> int:
    return sum(move.line < error.line for move in moves) if error.line else 0


def _with_skipped_lines(verdict: Verdict, skipped: SkippedLines) -> Verdict:
    """Add the skipped lines to the verdict, with any crash or wrong move count that they show."""
    verdict = replace(verdict, passed_over=tuple(skipped.first), skipped_count=skipped.count)
    if skipped.crash and not verdict.solved:
        return replace(verdict, causes=(Cause(Bug.CRASH, error=skipped.crash.text),))
    counts = {n: line for n, line in skipped.counts().items() if n != verdict.puzzle.discs}
    if counts and not (verdict.illegal or verdict.right_solutions or verdict.moves in counts):
        count, line = next(iter(counts.items()))
        return replace(verdict, wrong_count=(line, count))
    return verdict


def _unclear_goal(goal: str, without_goal: Verdict) -> UnreadableError:
    error = UnreadableError(report.unclear_goal(goal, without_goal))
    error.moves, error.bug = without_goal.moves, without_goal.bug
    error.start, error.end = without_goal.start, without_goal.end
    if mistake := without_goal.illegal:
        error.line = mistake.line
    return error
