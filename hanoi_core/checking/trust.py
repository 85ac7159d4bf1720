"""Whether a reading can be trusted.

A misread output is almost never a right solution by accident, but it is nearly always a wrong one.

1. Any verdict needs a reason for every skipped line that looks like a move. `reading.reasons` knows
   boards, calls and remarks on each move. What is left may only be a title or a summary: a single
   line outside the moves.
2. A failure shows nothing by itself, so blame also needs evidence. Either the moves are no
   accident, or nothing was guessed in reading them. Without that, the verdict is unsure.

Which moves make a run is settled before this. `solutions` decides where a run ends and which lines
are headings, and `several` whether to believe the sizes that those give.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, pairwise

from hanoi_core.checking.diagnosis import Bug
from hanoi_core.checking.several import Judged
from hanoi_core.checking.solutions import MOST_SOLUTIONS
from hanoi_core.checking.verdict import Verdict
from hanoi_core.errors import UnreadableError
from hanoi_core.reading.letters import plain
from hanoi_core.reading.output import Output, OutputMove
from hanoi_core.reading.reasons import pegs_in
from hanoi_core.reading.skipped import Skipped, Unexplained
from hanoi_core.reading.text import KEPT_WIDTH
from hanoi_core.reading.tokens import signature
from hanoi_core.reading.typed import TypedReader
from hanoi_core.solving.tower import move_count

COMPARED_MOVES = 500
"""Of a long output, only the opening is read twice. A misreading shows in its first moves."""


def line_without_a_reason(skipped: Skipped, spans: Sequence[range]) -> Unexplained | None:
    """The first one that is no title or summary. `spans` are the lines of each solution."""
    alike = Counter(line.title for line in skipped.unexplained)
    for line in skipped.unexplained:
        is_inside = any(line.line in span for span in spans)
        if is_inside or line.title is None or alike[line.title] > len(spans):
            return line
    return None


def may_blame(
    judged: Judged, moves: Sequence[OutputMove], output: Output, skipped: Skipped
) -> bool:
    if len(judged.verdict.right_solutions) == MOST_SOLUTIONS:  # the rest may be more of them
        return False
    if judged.headings_disagree:
        return False
    is_no_accident = _is_no_accident(judged.verdict, judged.spans, skipped)
    return is_no_accident or _nothing_was_guessed(moves, output, skipped)


def _is_no_accident(verdict: Verdict, spans: Sequence[range], skipped: Skipped) -> bool:
    """Whether a known broken program prints these moves, or they carry a whole tower."""
    discs, rules = verdict.puzzle.discs, verdict.puzzle.rules
    if verdict.shows_a_known_bug:
        # Taking the wrong columns for the pegs gives the same moves as a wrong print. And with two
        # discs, taking a move for a title gives the same as a missing call.
        is_a_wrong_print = any(cause.bug is Bug.PRINTED_PEGS for cause in verdict.causes)
        return not (is_a_wrong_print or (discs <= 2 and skipped.unexplained))
    if verdict.bug is Bug.SIZE:
        sizes = verdict.causes[0].sizes
        if len(set(sizes)) > 1 or max(sizes) > discs:
            return True
        # Any move carries one disc, and skipping the smallest disc's lines leaves a smaller tower.
        lines = next(len(span) for span in spans if verdict.first_move.line in span)
        return len(sizes) == 1 and sizes[0] > 1 and lines <= move_count(sizes[0], rules=rules)
    return bool(verdict.other_rules or (verdict.end and not verdict.illegal))


def _nothing_was_guessed(moves: Sequence[OutputMove], output: Output, skipped: Skipped) -> bool:
    """Whether the moves are one even list that a game would read, with no other pegs near it."""
    found, texts = output.layout, {move.line: move.text for move in moves}
    skips_a_line = skipped.first_below_a_move and skipped.first_below_a_move < moves[-1].line
    gaps = {after - before for before, after in pairwise(texts)}
    wordings = {
        signature(found.tokens(text[:KEPT_WIDTH]), found.names)
        for text in islice(texts.values(), COMPARED_MOVES)
    }
    others_name_pegs = skipped.unexplained or any(
        len(pegs_in(found.tokens(text), found.names)) > 1
        for number, text in output.sample
        if number not in texts
    )
    may_be_discs = any(move.source == move.target and move.source.isdecimal() for move in moves)
    if skips_a_line or len(gaps) > 1 or len(wordings) > 1 or others_name_pegs or may_be_discs:
        return False
    return _a_game_reads_the_same(moves, texts, output)


def _a_game_reads_the_same(
    moves: Sequence[OutputMove], texts: dict[int, str], output: Output
) -> bool:
    reader = TypedReader(output.layout.first_lines)
    for line in output.sample:
        if line.number < moves[0].line:  # it may be a table's heading
            with suppress(UnreadableError):
                list(reader.read(*line))
    typed = (move for line in texts.items() for move in reader.read(*line))
    try:
        theirs = [plain(move.source + move.target) for move in islice(typed, COMPARED_MOVES)]
    except UnreadableError:
        return False
    return theirs == [plain(move.source + move.target) for move in moves[:COMPARED_MOVES]]
