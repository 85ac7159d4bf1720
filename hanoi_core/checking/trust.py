"""The one place that decides whether a reading can be trusted.

A student who is refused can change one print. One who is told something false loses an hour. So:

1. Before any verdict, every skipped line that looks like a move needs a reason. `reading.reasons`
   knows boards, calls and remarks on each move. What is left may only be a title or a summary: a
   single line outside the moves.
2. Before a blame, no other reading of the same lines may be a right solution. Nor may it be
   what a known bug prints, unless this reading is too. That other reading could be the wrong one,
   so it is never a way to pass.
"""

from collections import Counter
from collections.abc import Sequence

from hanoi_core.checking import refusals
from hanoi_core.checking.contradictions import reading_with_a_bug, right_reading
from hanoi_core.checking.judge import known_par
from hanoi_core.checking.task import Task
from hanoi_core.checking.verdict import Verdict
from hanoi_core.reading.kinds import FEWEST_ROWS
from hanoi_core.reading.output import Output, OutputMove
from hanoi_core.reading.skipped import Problem, Skipped, Unexplained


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
    shows_a_bug = any(cause.program for cause in verdict.causes)
    if skipped.are_source_code and not shows_a_bug:
        return Problem(refusals.SOURCE_CODE)
    if doubt := _hidden_moves(moves, task, output, skipped) or right_reading(moves, task, output):
        return doubt
    moves_a_tower = verdict.end or verdict.right_solutions or verdict.only_disc_numbers_are_wrong
    if shows_a_bug or moves_a_tower:
        return None
    return reading_with_a_bug(moves, task, output) or _unread_moves(verdict, moves, output)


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
        enough = 2 * min(missing, read, FEWEST_ROWS)
        if could_hide_more and output.format.spare_pegs(text, read) >= enough:
            return Problem(refusals.two_readings(number, text), number)
    return None


def _unread_moves(verdict: Verdict, moves: Sequence[OutputMove], output: Output) -> Problem | None:
    """A problem, if as many lines were skipped between the moves as moves are missing."""
    read = {move.line for move in moves}
    inside = (line for line in output.sample if moves[0].line < line.number < moves[-1].line)
    unread = [line for line in inside if line.number not in read]
    if verdict.first_mistake and unread and len(moves) + len(unread) == verdict.par:
        return Problem(refusals.two_readings(*unread[0]), unread[0].number)
    return None
