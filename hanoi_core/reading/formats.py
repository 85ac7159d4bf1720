"""Stage 3, choose: deciding which wordings are the moves.

The choice ignores whether moves are legal: picking the most legal reading could hide a bug.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from hanoi_core.errors import UnreadableError
from hanoi_core.reading.boards import FEWEST_PEGS
from hanoi_core.reading.columns import CLEAR_DIRECTION, Column
from hanoi_core.reading.grammar import RawMove
from hanoi_core.reading.kinds import FEWEST_ROWS, board_signatures, group
from hanoi_core.reading.tokens import IDENTIFIERS, LETTERS, WORDS, is_number, is_symbol, signature
from hanoi_core.reading.typed import TypedReader, plain
from hanoi_core.reading.wordings import THIRD_PEG, Wording, wordings_of
from hanoi_core.rules import Route

MAIN_SHARE = 0.25
"""The main wording has at least this share of the rows of the longest. A title does not, but a base
case does, even beside a trace of every call."""

SECOND_WORDING_SHARE = 0.45
"""A base case prints every other move, so the other wording has about as many rows, or for two
discs half as many."""

EVERY_MOVE_SHARE = 0.95
"""A remark on each move has as many rows as the moves, except where the sample is cut off."""

MOST_WORDINGS = 20
"""Only the most common wordings are kept, since every line may be tried against each."""

_Signature = tuple[str, ...]


class _Role(Enum):
    MOVES = auto()
    REMARK = auto()
    """It is skipped wherever it stands."""
    UNKNOWN = auto()
    """Its lines are classified one by one, and are doubtful inside a solution."""


@dataclass(frozen=True)
class Format:
    """How to read one program's output."""

    wordings: tuple[Wording, ...] = ()
    """The wordings of the moves, the main one first. If empty, moves are read as typed ones."""
    names: frozenset[str] = frozenset()
    """The names of the pegs."""
    noise: frozenset[_Signature] = frozenset()
    """The signatures of lines that repeat and are not moves, such as boards."""
    moves: int = 0
    """How many moves the first lines hold, not counting one that may follow a prompt."""
    move_lines: frozenset[int] = frozenset()
    """The lines of those moves."""
    remarks: frozenset[_Signature] = frozenset()
    """The signatures of traces and remarks. These are never moves, even if they contain one."""
    alternatives: tuple[Sequence[Wording], ...] = ()
    """Other choices of wordings, in case this one is wrong."""


def choose_format(lines: Sequence[str]) -> Format:
    """The format of an output that starts with these lines."""
    both = _format(lines, WORDS), _format(lines, IDENTIFIERS)
    found = max(both, key=lambda found: (_size(found), -len(found.wordings)))
    if _size(found) < FEWEST_ROWS:
        found = max(found, _format(lines, LETTERS), key=_size)
    typed = _typed_lines(lines)
    if _is_better_typed(found, typed):
        found = replace(_typed_format(lines, typed), alternatives=found.alternatives)
    if _is_part_of_drawings(found, lines):
        return Format(noise=frozenset(signature(WORDS.findall(line)) for line in lines))
    return found


def _format(lines: Sequence[str], token_pattern: re.Pattern[str]) -> Format:
    wordings = wordings_of(group(lines, token_pattern), token_pattern)
    wordings = sorted(wordings, key=lambda wording: -len(wording.rows))[:MOST_WORDINGS]
    if token_pattern is LETTERS:  # any text has letters that look like pegs
        wordings = [w for w in wordings if w.different_routes >= FEWEST_ROWS]
    # One line alone is a move only if it says so, since any line has two words.
    if not any(len(w.rows) > 1 or w.direction_score >= CLEAR_DIRECTION for w in wordings):
        return Format()
    main = _main(wordings)
    roles = {wording: _role(wording, main) for wording in wordings if wording is not main}
    chosen = [main, *(wording for wording, role in roles.items() if role is _Role.MOVES)]
    names = frozenset().union(*(wording.names for wording in chosen))
    remarks = [wording for wording, role in roles.items() if role is _Role.REMARK]
    rows = [row for wording in chosen for row in wording.rows if not row.follows_text]
    return Format(
        wordings=tuple(replace(wording, names=names) for wording in chosen),
        names=names,
        noise=_noise(lines, chosen, others=list(roles)),
        remarks=frozenset(_signatures_of(lines, remarks) - _signatures_of(lines, chosen)),
        moves=len(rows),
        move_lines=frozenset(row.line for row in rows),
        alternatives=tuple(_alternatives(chosen, roles)),
    )


def _alternatives(chosen: Sequence[Wording], others: Iterable[Wording]) -> Iterator[list[Wording]]:
    """For each wording that is mixed with the main one: the opposite decision about it, and the
    choice with it in the place of the main one."""
    main, *seconds = chosen
    for other in others:
        if _are_mixed(other, main):
            rest = [wording for wording in seconds if wording is not other]
            yield [main, *rest] if other in seconds else [main, *rest, other]
            yield [other, *rest]


def _size(found: Format) -> int:
    return sum(len(wording.rows) for wording in found.wordings)


def _main(wordings: Sequence[Wording]) -> Wording:
    """The wording most likely to be the moves. The later wins a tie, as a trace comes first."""
    longest = max(len(wording.rows) for wording in wordings)
    return max(
        (wording for wording in wordings if len(wording.rows) >= MAIN_SHARE * longest),
        key=lambda wording: (
            len(wording.rows) > 1,
            not _is_trace(wording),
            wording.different_routes > 1,
            _clarity(wording),
            _moves_every_disc(wording),
            len(wording.rows),
            wording.rows[0].line,
        ),
    )


def _role(other: Wording, main: Wording) -> _Role:
    """What a second wording is, beside the main one."""
    if _is_trace(other):
        return _Role.REMARK
    has_same_names = len(other.names | main.names) <= max(len(main.names), FEWEST_PEGS)
    if has_same_names and (_has_the_same_words(other, main) or _is_base_case(other, main)):
        return _Role.MOVES
    if not _are_mixed(other, main):  # a second solution, or else a title
        is_route = has_same_names or other.direction_score >= CLEAR_DIRECTION
        return _Role.MOVES if is_route and other.different_routes >= FEWEST_ROWS else _Role.UNKNOWN
    if len(other.rows) >= EVERY_MOVE_SHARE * len(main.rows):
        # `DEBUG from A to C` above `C -> A` shows a bug, and either line could be the print.
        is_harmless = _is_vaguer(other, main) or _agrees(other, main)
        return _Role.REMARK if is_harmless else _Role.UNKNOWN
    return _Role.UNKNOWN


def _is_trace(wording: Wording) -> bool:
    """Whether it traces calls, which start in the order 3 2 1 1 2 1 1 and end 1 1 2 1 1 2 3."""
    if len(wording.rows) < FEWEST_ROWS or wording.has_discs:
        return False
    for discs in map(_values, wording.numbers):
        first, second, third = discs[:3]
        goes_all_the_way = min(discs) <= 1 or len(set(discs)) < len(discs)
        is_entering = first == max(discs) == second + 1 and goes_all_the_way
        is_leaving = first == second == third - 1 and discs[3:4] in ([], [first])
        if is_entering or is_leaving:
            return True
    return False


def _has_the_same_words(other: Wording, main: Wording) -> bool:
    """Whether both have the same words, like `disk ~ from A to C` and `disk ~~ from A to B`."""
    return main.is_sentence and other.words == main.words


def _is_base_case(other: Wording, main: Wording) -> bool:
    """Whether one is like `smallest from A to C`, and the other like `ring 2 from A to B`."""
    if _lacks_smallest_disc(main) and not other.numbers:
        is_vague = _is_vaguer(other, main) and len(other.rows) < len(main.rows)
        return bool(other.direction_score or _are_mixed(other, main)) and not is_vague
    # They take turns, so the other has one row fewer, or its own numbers show that it starts at 2.
    is_about_half = SECOND_WORDING_SHARE * len(main.rows) <= len(other.rows) < len(main.rows)
    takes_turns = (is_about_half and not _echoes(other, main)) or _lacks_smallest_disc(other)
    return takes_turns and _are_mixed(other, main) and not _is_vaguer(other, main)


def _moves_every_disc(wording: Wording) -> bool:
    """Whether it has a column that goes 1 2 1 3, so that no other wording is needed."""
    return any(c.has_disc_order and c.commonest in ("0", "1") for c in wording.numbers)


def _lacks_smallest_disc(wording: Wording) -> bool:
    """Whether a base case must have printed the other moves."""
    return any(column.changes and min(_values(column)) == 2 for column in wording.numbers)


def _are_mixed(one: Wording, other: Wording) -> bool:
    """Whether neither ends before the other begins."""
    return one.rows[0].line <= other.rows[-1].line and other.rows[0].line <= one.rows[-1].line


def _is_vaguer(other: Wording, main: Wording) -> bool:
    """Whether `other` looks less like a move than `main` does.

    Beside `A -> B`, that is true of `solve(A, B, C)`, `join A and C` and a repeated `Goal: A -> C`.
    """
    names_more_pegs = THIRD_PEG in other.template and THIRD_PEG not in main.template
    is_always_the_same = other.different_routes == 1 and len(other.rows) > 1
    only_repeats = is_always_the_same and main.different_routes > 1 and not other.has_discs
    return names_more_pegs or only_repeats or _clarity(other) < _clarity(main)


def _clarity(wording: Wording) -> int:
    return min(wording.direction_score, CLEAR_DIRECTION)


def _agrees(other: Wording, main: Wording) -> bool:
    """Whether `other` repeats each move, or has the same routes in another order, like a trace."""
    has_same_routes = Counter(other.all_routes) == Counter(main.all_routes)
    is_unordered = not other.direction_score and _echoes(other, main, key=frozenset)
    return has_same_routes or is_unordered or _echoes(other, main)


def _echoes(other: Wording, main: Wording, key: Callable[[Route], object] = tuple) -> bool:
    """Whether each line of `other` has the route of the move before or after it."""
    lines = list(main.routes)
    for line, routes in other.routes.items():
        after = bisect_left(lines, line)
        beside = [key(main.routes[near][0]) for near in lines[max(after - 1, 0) : after + 1]]
        if key(routes[0]) not in beside and after < len(lines):
            return False
    return len(other.rows) >= EVERY_MOVE_SHARE * len(main.rows)


def _values(column: Column) -> list[int]:
    """The numbers, without the `nd` of `2nd`."""
    return [int(re.split(r"\D", value)[0]) for value in column.values]


def _noise(
    lines: Sequence[str], chosen: Sequence[Wording], others: Sequence[Wording]
) -> frozenset[_Signature]:
    """Boards, and whatever else repeats without naming a route."""
    tokens = [WORDS.findall(line) for line in lines]
    counts = Counter(map(signature, tokens))
    repeated = {line_signature for line_signature, count in counts.items() if count >= FEWEST_ROWS}
    if sum(len(wording.rows) for wording in chosen) < FEWEST_ROWS:
        repeated = set()  # beside so few moves, they may well be the rest of them
    # Two numbers with no direction are more likely a row of a drawing than a route.
    routes = [w for w in others if w.direction_score or not all(map(is_number, w.names))]
    noise = board_signatures(tokens) | (repeated - _signatures_of(lines, routes))
    return frozenset(noise - _signatures_of(lines, chosen))


def _signatures_of(lines: Sequence[str], wordings: Sequence[Wording]) -> set[_Signature]:
    return {signature(WORDS.findall(lines[line - 1])) for w in wordings for line in w.routes}


def _is_part_of_drawings(found: Format, lines: Sequence[str]) -> bool:
    """Whether the moves that were found are really rows of drawn boards.

    Some such rows look like moves, such as `3 2` or `xx x`. More of them use the same tokens and do
    not, such as `3` or `3 2 1`.
    """
    if any(wording.direction_score or wording.is_sentence for wording in found.wordings):
        return False
    has_numbered_pegs = all(map(is_number, found.names))

    def could_be_drawn(line: str) -> bool:
        things = [token for token in WORDS.findall(line) if not is_symbol(token)]
        are_pegs = all(map(is_number, things)) if has_numbered_pegs else found.names >= set(things)
        return bool(things) and are_pegs and "[" not in line and ">" not in line

    other_rows = sum(map(could_be_drawn, lines)) - found.moves
    return other_rows > max(found.moves, FEWEST_ROWS)


def _typed_lines(lines: Sequence[str]) -> dict[int, list[RawMove]]:
    """The moves of each line that a game would read."""
    reader, typed = TypedReader(), {}
    for number, line in enumerate(lines, 1):
        with suppress(UnreadableError):
            typed[number] = list(reader.read(number, line))
    return typed


def _is_better_typed(found: Format, typed: dict[int, list[RawMove]]) -> bool:
    """Whether the grammar of typed moves reads the output better than the wordings do."""
    typed_moves = sum(map(len, typed.values()))
    if _size(found) < FEWEST_ROWS:  # too few rows to trust
        return typed_moves >= _size(found)
    main = found.wordings[0]
    if main.routes.keys().isdisjoint(typed):  # perhaps a trace, above a list that could be typed
        return not main.direction_score and typed_moves >= _size(found)
    if not main.routes.keys() <= typed.keys():
        return False
    # Both can read it. In `AB BA`, a wording sees one move between pegs with odd names. The grammar
    # knows better, unless it sees a move from a peg to itself, having taken a disc for a peg.
    disagree = False
    for line, routes in main.routes.items():
        typed_routes = [plain(move.source + move.target) for move in typed[line]]
        if main.is_sentence and len(set(typed_routes)) == 1:  # `From 1 to 3 (1, 3)` is one move
            typed_routes = typed_routes[: len(routes)]
        disagree |= typed_routes != [plain(source + target) for source, target in routes]
    return disagree and all(m.source != m.target for line in main.routes for m in typed[line])


def _typed_format(lines: Sequence[str], typed: dict[int, list[RawMove]]) -> Format:
    tokens = [WORDS.findall(line) for line in lines]
    # `3 2` could be typed, but `3 2 1` could not, which shows that both are piles.
    not_typed = {signature(line) for number, line in enumerate(tokens, 1) if number not in typed}
    boards = board_signatures(tokens) & not_typed
    moves = [m for n, line in typed.items() if signature(tokens[n - 1]) not in boards for m in line]
    names = {name for move in moves for name in (move.source, move.target)}
    letters = {name for name in names if not name.isdecimal()}  # beside them, `31` is a count
    return Format(names=frozenset(letters or names), noise=frozenset(boards), moves=len(moves))
