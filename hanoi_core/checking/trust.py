"""The one place that decides whether a reading can be trusted.

A student who is refused can change one print. One who is told something false loses an hour. So:

1. Before any verdict, every skipped line that looks like a move needs a reason. `reading.reasons`
   knows boards, calls and remarks on each move. What is left may only be a title or a summary: a
   single line outside the moves.
2. Before a blame, no other reading of the same lines may be a right solution. That reading could
   be the wrong one too, so it is never a way to pass.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise, takewhile, zip_longest

from hanoi_core.checking import refusals
from hanoi_core.checking.explanation import without_discs
from hanoi_core.checking.judge import known_par
from hanoi_core.checking.task import Task
from hanoi_core.checking.verdict import Verdict
from hanoi_core.reading.kinds import FEWEST_ROWS
from hanoi_core.reading.other_readings import other_readings
from hanoi_core.reading.output import Output, OutputMove
from hanoi_core.reading.skipped import Problem, Skipped, Unexplained

MOST_COMPARED_MOVES = 1_024
MOST_READINGS, MOST_JUDGED_READINGS = 1_000, 50
"""Limits on the search. Hardly any reading gets as far as being judged."""


def doubt_about(
    verdict: Verdict,
    spans: Sequence[range],
    moves: Sequence[OutputMove],
    task: Task,
    output: Output,
    skipped: Skipped,
) -> Problem | None:
    """Why the verdict cannot be trusted, if it cannot. `spans` are the lines of its solutions."""
    if line := _without_a_reason(skipped.unexplained, spans):
        return Problem(line.problem, line.line)
    if skipped.stop and not verdict.illegal:
        return skipped.stop
    if verdict.solved:
        return None
    if skipped.are_source_code and not any(cause.program for cause in verdict.causes):
        return Problem(refusals.SOURCE_CODE)
    return _hidden_moves(moves, task, output, skipped) or _contradiction(moves, task, output)


def _without_a_reason(lines: Sequence[Unexplained], spans: Sequence[range]) -> Unexplained | None:
    """The first line that is no title or summary. Each solution may have its own."""
    alike = Counter(line.title for line in lines)
    for line in lines:
        is_inside = any(line.line in span for span in spans)
        if is_inside or line.title is None or alike[line.title] > len(spans):
            return line
    return None


def _hidden_moves(
    moves: Sequence[OutputMove], task: Task, output: Output, skipped: Skipped
) -> Problem | None:
    """A problem, if moves are missing and the text that was not read names enough pegs for them."""
    missing = (known_par(task.puzzle) or 0) - len(moves)
    if missing <= 0:
        return None
    shows_no_pattern, titles = len(moves) < FEWEST_ROWS, skipped.unexplained
    if titles and (shows_no_pattern or sum(line.pegs for line in titles) > 2 * len(moves)):
        line = max(titles, key=lambda line: line.pegs)
        return Problem(line.problem, line.line)
    moves_on = Counter(move.line for move in moves)
    for number, text in output.sample:
        read = moves_on[number]
        could_hide_more = read > 1 or (read and shows_no_pattern)
        if could_hide_more and output.format.spare_pegs(text) >= 2 * min(
            missing, read, FEWEST_ROWS
        ):
            return Problem(refusals.two_readings(number, text), number)
    return None


def _contradiction(moves: Sequence[OutputMove], task: Task, output: Output) -> Problem | None:
    """A problem, if another reading is right where this one is not.

    Of a long output, only the openings are compared. A misreading shows in its first moves.
    """
    last_line = output.sample[-1].number
    in_sample = takewhile(lambda move: move.line <= last_line, moves)
    opening = list(islice(in_sample, MOST_COMPARED_MOVES))
    is_whole = len(opening) == len(moves) and not output.is_cut
    task, par = task._replace(goal=None), known_par(task.puzzle)

    def could_be_right(reading: Sequence[OutputMove]) -> bool:
        has_the_length = len(reading) == par if is_whole else 2 * len(reading) >= len(opening) > 0
        return has_the_length and all(a.route != b.route for a, b in pairwise(reading))

    def is_right(reading: Sequence[OutputMove]) -> bool:
        verdict = task.judge(without_discs(reading))
        return verdict.solved if is_whole else not verdict.first_mistake

    if not opening or is_right(opening):
        return None
    readings = islice(other_readings(output, opening), MOST_READINGS)
    candidates = islice(filter(could_be_right, readings), MOST_JUDGED_READINGS)
    if not (right := next(filter(is_right, candidates), None)):
        return None
    ours, theirs = next(pair for pair in zip_longest(opening, right) if not _are_the_same(*pair))
    if ours and theirs and _are_the_same(ours, theirs.turned()):
        return Problem(refusals.maybe_backwards(ours), ours.line)
    move = min(filter(None, (ours, theirs)), key=lambda move: move.line)
    return Problem(refusals.two_readings(move.line, move.text), move.line)


def _are_the_same(one: OutputMove | None, other: OutputMove | None) -> bool:
    return bool(one and other and one.line == other.line and one.route == other.route)
