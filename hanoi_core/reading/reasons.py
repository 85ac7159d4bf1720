"""The reasons for which a line that names two pegs may be skipped.

A reason holds for a whole set of lines with one signature, and is found in the first lines of the
output. A line that has none is unexplained, and `checking.trust` decides what follows from that.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hanoi_core.reading import words
from hanoi_core.reading.boards import FEWEST_PEGS
from hanoi_core.reading.kinds import board_signatures
from hanoi_core.reading.tokens import Signature, is_number, shape, signature
from hanoi_core.rules import Route

MOST_OPENING_LINES = 20
"""A prompt is looked for in only so many lines."""

MOST_PEGS_IN_A_CALL = 5
"""Four pegs, and a number of discs that may equal a peg's name."""


class Remark(NamedTuple):
    """A line that is not a move."""

    tokens: list[str]
    is_in_a_trace: bool = False
    """Whether its numbers go in the order of the recursion's calls."""


def explained(
    remarks: Sequence[Remark],
    routes: Sequence[Route | None],
    names: Collection[str],
    *,
    is_cut: bool,
) -> frozenset[Signature]:
    """The signatures of the remarks that have a reason.

    `routes` are the moves beside them, or None for each move whose pegs have no names. If the
    output `is_cut`, the last move or the last remark may be missing.
    """
    sets: dict[Signature, list[Remark]] = defaultdict(list)
    for remark in filter(lambda remark: remark.tokens, remarks):
        sets[signature(remark.tokens, names)].append(remark)

    def has_a_reason(lines: Sequence[Remark]) -> bool:
        rows = _with_prompted(lines, remarks, names)
        return (
            _are_boards(rows, names)
            or _are_a_trace(lines, routes, names)
            or (all(routes) and all(_is_a_call(row, names) for row in rows))
            or repeat_each_move(rows, routes, names, is_cut=is_cut)
        )

    return frozenset(key for key, lines in sets.items() if has_a_reason(lines))


def _with_prompted(
    lines: Sequence[Remark], remarks: Sequence[Remark], names: Collection[str]
) -> list[list[str]]:
    """The tokens of the lines. Their first may be missing, as it ends the line of a prompt."""
    first, rows = lines[0].tokens, [line.tokens for line in lines]
    wanted = shape(first, names)
    for tokens, _ in remarks[: min(remarks.index(lines[0]), MOST_OPENING_LINES)]:
        if shape(tokens[-len(first) :], names) == wanted:
            return [tokens[-len(first) :], *rows]
    return rows


def repeat_each_move(
    lines: Sequence[Sequence[str]],
    routes: Sequence[Route | None],
    names: Collection[str],
    *,
    is_cut: bool,
) -> bool:
    """Whether there is one line for each move, and none of them tells of another move."""
    is_one_each = len(lines) > 1 and abs(len(lines) - len(routes)) <= is_cut
    pairs = zip(lines, routes, strict=False)
    return is_one_each and all(_repeats(line, route, names) for line, route in pairs)


def pegs_in(tokens: Sequence[str], names: Collection[str]) -> list[str]:
    return [token for token in tokens if token in names]


def route_in(tokens: Sequence[str], names: Collection[str]) -> Route | None:
    """The first two pegs that have an arrow or `to` between them."""
    source, is_linked = None, False
    for token in tokens:
        if token in names:
            if source and is_linked and token != source:
                return source, token
            source, is_linked = token, False
        elif source and (words.is_arrow(token) or token.lower() == "to"):
            is_linked = True
    return None


def _repeats(line: Sequence[str], route: Route | None, names: Collection[str]) -> bool:
    pegs = pegs_in(line, names)
    if not route or len(pegs) < 2:
        return True
    is_turned = route_in(line, names) == route[::-1] and len(pegs) == 2
    return set(route) <= set(pegs) and not is_turned


def _are_boards(lines: Sequence[Sequence[str]], names: Collection[str]) -> bool:
    """Numbers may be discs or counts as well as pegs. As pegs, two would be in every line."""
    with_two_pegs = sum(len(pegs_in(line, names)) > 1 for line in lines)
    are_piles = bool(board_signatures(lines, names))
    if not all(map(is_number, names)):
        return are_piles and not with_two_pegs
    with_numbers = sum(any(map(is_number, line)) for line in lines)
    knows_all_pegs = len(names) >= FEWEST_PEGS
    return are_piles or (knows_all_pegs and with_numbers > 1 and with_two_pegs <= with_numbers / 2)


def _are_a_trace(
    lines: Sequence[Remark], routes: Sequence[Route | None], names: Collection[str]
) -> bool:
    """A trace with no numbers has the routes of the moves, in the order of the calls."""
    own_routes = Counter(tuple(pegs_in(line.tokens, names)) for line in lines)
    return any(line.is_in_a_trace for line in lines) or own_routes == Counter(routes)


def _is_a_call(tokens: Sequence[str], names: Collection[str]) -> bool:
    """Whether it names all the pegs, with no route between them: `hanoi(A, C, B)`."""
    pegs = pegs_in(tokens, names)
    names_each_once = len(set(pegs)) >= FEWEST_PEGS and len(pegs) <= MOST_PEGS_IN_A_CALL
    return names_each_once and not route_in(tokens, names)
