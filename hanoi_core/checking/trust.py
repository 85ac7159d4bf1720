"""Reasons to give no verdict, because the output may have been misread."""

from collections.abc import Sequence
from itertools import zip_longest

from hanoi_core.checking import report
from hanoi_core.checking.diagnosis import Bug
from hanoi_core.checking.explanation import routes_solve
from hanoi_core.checking.verdict import Verdict
from hanoi_core.errors import UnreadableError
from hanoi_core.reading.lines import NOT_A_MOVE
from hanoi_core.reading.output import Output, OutputMove
from hanoi_core.reading.skipped import SkippedLines
from hanoi_core.reading.typed import unreadable

STRAY_LINE_REACH = 2
"""A lost move shows in the next line or the one after it."""


def doubt_about(
    verdict: Verdict, spans: Sequence[range], output: Output, moves: Sequence[OutputMove]
) -> UnreadableError | None:
    """Why the verdict cannot be trusted, if it cannot. `spans` are the lines of its solutions."""
    if error := _unread_line(verdict, spans, output):
        return error
    if verdict.solved:
        return None
    if output.skipped.are_source_code and not any(cause.program for cause in verdict.causes):
        return UnreadableError(report.SOURCE_CODE)
    if len(output.doubtful) > len(moves):  # the real moves are likely among them
        return unreadable(*output.doubtful[0], NOT_A_MOVE)
    return (
        _backwards(verdict, output, moves)
        or _wrong_choice(verdict, output, moves)
        or _stray_line(verdict, output.skipped, moves)
    )


def with_likely_cause(error: UnreadableError, skipped: SkippedLines) -> UnreadableError:
    """The skipped lines may show why the moves could not be read."""
    if skipped.crash:
        text = report.crash_without_solution(skipped.crash.text)
        better = UnreadableError(text, line=skipped.crash.number)
        better.bug = Bug.CRASH
    elif skipped.are_source_code:
        better = UnreadableError(report.SOURCE_CODE)
    elif skipped.has_undecodable_text:
        better = UnreadableError(report.not_utf8(error.text), line=error.line)
    else:
        return error
    better.moves = error.moves
    return better


def _unread_line(
    verdict: Verdict, spans: Sequence[range], output: Output
) -> UnreadableError | None:
    """The error for an unread line inside a solution, unless an illegal move comes first."""
    inside = (line for line in output.doubtful if any(line.number in span for span in spans))
    error = unreadable(*line, NOT_A_MOVE) if (line := next(inside, None)) else output.error
    if error and verdict.illegal and (error.line is None or verdict.illegal.line < error.line):
        return None
    return error


def _backwards(
    verdict: Verdict, output: Output, moves: Sequence[OutputMove]
) -> UnreadableError | None:
    """`Scheibe nach C von A` may be right, or may be a print with its pegs the wrong way round."""
    if not output.may_be_backwards:
        return None
    discs, rules = verdict.puzzle.discs, verdict.puzzle.rules
    turned = [move._replace(source=move.target, target=move.source) for move in moves]
    if routes_solve(turned, discs, rules):
        return UnreadableError(report.maybe_backwards(moves[0]), line=moves[0].line)
    return None


def _wrong_choice(
    verdict: Verdict, output: Output, moves: Sequence[OutputMove]
) -> UnreadableError | None:
    """If other lines would be a right solution, the reader may have taken a move for a remark, or a
    remark for a move. It may also have been right, so this is no pass either."""
    discs, rules = verdict.puzzle.discs, verdict.puzzle.rules
    solution = next((a for a in output.alternatives if routes_solve(a, discs, rules)), None)
    if not solution or routes_solve(moves, discs, rules):
        return None
    move = _first_difference(moves, solution)
    return unreadable(move.line, move.text, NOT_A_MOVE)


def _first_difference(one: Sequence[OutputMove], other: Sequence[OutputMove]) -> OutputMove:
    """The earlier of the two moves at which two different lists part."""

    def key(move: OutputMove | None) -> tuple[int, str, str] | None:
        return move and (move.line, move.source, move.target)

    pair = next((a, b) for a, b in zip_longest(one, other) if key(a) != key(b))
    return min(filter(None, pair), key=lambda move: move.line)


def _stray_line(
    verdict: Verdict, skipped: SkippedLines, moves: Sequence[OutputMove]
) -> UnreadableError | None:
    """If things go wrong just after the only skipped line, that line was meant as a move."""
    mistake = verdict.first_mistake
    if not mistake or verdict.causes or verdict.complete_after or verdict.right_solutions:
        return None
    stray = skipped.only_one_between(moves[0].line, max(moves[-1].line, mistake.line))
    if stray and 0 < mistake.line - stray.number <= STRAY_LINE_REACH:
        return unreadable(*stray, report.BETWEEN_MOVES)
    return None
