"""Stage 1, group: sorting the first lines of an output into kinds.

Lines of a kind have the same outline of words, numbers and signs, and differ in only a few words.
Log parsers such as Drain group lines in the same way.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi_core.reading.tables import headings_in
from hanoi_core.reading.tokens import NUMBER, Signature, is_number, is_symbol, outline, signature
from hanoi_core.reading.words import is_arrow

FEWEST_ROWS = 3
"""Fewer rows than this show no pattern. It is also the length of a solution for two discs."""

MOST_DIFFERENT_WORDS = 3
"""How many words may differ within a kind: source, target, and a third peg or a disc's colour."""

MOST_KINDS = 20
"""The limit per outline. Each line is compared with each kind, so this keeps grouping linear."""

SHORTEST_MOVE = 3
"""In tokens: two pegs, and whatever repeats."""

LONGEST_MOVE = 120
"""In tokens. It bounds the work that one line can cause in every later stage."""

LIST_SHARE = 0.5
"""A line is a list of moves if something repeats at even steps over this much of it."""

FEWEST_BOARD_OUTLINES = 3
"""Piles grow and shrink. A list of moves and its count make only two outlines."""

MOST_ALIKE_BOARDS = 2 / 3
"""If more than this share of such lines have one outline, they are moves beside a few others."""

_SEPARATORS = {*",;.|/·!、。"}
_OPENING_BRACKETS = {*"([{"}


class Row(NamedTuple):
    """What may be one move: a line, or an item of a list on one line."""

    line: int
    tokens: tuple[str, ...]


class Kind(NamedTuple):
    rows: list[Row]
    headings: list[str]
    """The column headings of the nearest table heading above these rows."""


def group(lines: Sequence[str], token_pattern: re.Pattern[str]) -> list[Kind]:
    """The kinds of these lines. Boards are left out."""
    tokens = [token_pattern.findall(line) for line in lines]
    boards = board_signatures(tokens)
    outlines = Counter(map(outline, tokens))
    rows = [
        Row(number, _trimmed(item))
        for number, line in enumerate(tokens, 1)
        if signature(line) not in boards
        for item in _items(line, is_common=outlines[outline(line)] >= FEWEST_ROWS)
        if len(item) <= LONGEST_MOVE
    ]
    groups = _alike([row for row in rows if row.tokens])
    _add_prompted_rows(groups)
    found = headings_in(lines)
    headings = [found.get(line, []) for line in lines]
    return [
        Kind(rows, next(filter(None, headings[: rows[0].line - 1][::-1]), [])) for rows in groups
    ]


def board_signatures(lines: Sequence[Sequence[str]], pegs: Collection[str] = ()) -> set[Signature]:
    """The signatures of lines that show piles, such as `A: 3 2 1`, `B: 2` and `C:`."""
    outlines: dict[Signature, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for line in filter(None, lines):
        outlines[signature(line, pegs)][outline(line)] += 1
    return {
        line_signature
        for line_signature, counts in outlines.items()
        if len(counts) >= FEWEST_BOARD_OUTLINES
        and any(NUMBER in shape for shape in counts)
        and max(counts.values()) <= MOST_ALIKE_BOARDS * counts.total()
    }


def _items(tokens: list[str], *, is_common: bool) -> Iterator[list[str]]:
    """The items of a list on one line, or else the whole line.

    A sentence may repeat a word three times, once for the disc and once for each peg. So a line
    whose outline is common needs a fourth item to be a list.
    """
    positions = defaultdict(list)
    for position, token in enumerate(tokens):
        if is_symbol(token) or (len(token) > 1 and not is_number(token)) or not token.isascii():
            positions[token].append(position)  # which leaves out the usual names of pegs
    # A token that stands once in every item, such as an arrow, comes back at even steps.
    steps: dict[tuple[str, int], list[int]] = defaultdict(list)
    for token, found in positions.items():
        for here, there in pairwise(found):
            steps[token, there - here].append(here)
    repeating = [(step, starts) for (_, step), starts in steps.items() if step >= SHORTEST_MOVE]
    step, starts = max(repeating, key=lambda pair: pair[0] * len(pair[1]), default=(0, []))
    items, fewest_items = len(starts) + 1, FEWEST_ROWS + 1 if is_common else FEWEST_ROWS
    if items < fewest_items or step * items < LIST_SHARE * len(tokens):
        yield tokens
        return
    first = starts[0]
    before = _reach_back(tokens, first, step)
    if _splits_moves(tokens, starts, step, before):
        before = 0  # each item starts at its comma, which is trimmed off later
    ends_with_a_separator = tokens[first - before + step - 1] in _SEPARATORS
    length = step - 1 if ends_with_a_separator else step  # the last item has no separator
    for anchor in sorted({*starts, *(start + step for start in starts)}):
        yield tokens[anchor - before :][:length]


def _reach_back(tokens: list[str], anchor: int, step: int) -> int:
    """How many tokens before the first anchor belong to the first item, and not to a prompt."""
    later, shape = set(tokens[anchor:]), outline(tokens)
    for before in range(anchor):
        position = anchor - before - 1
        is_like_the_next_item = shape[position] == shape[position + step]
        if not (
            is_like_the_next_item and (tokens[position] in later or is_number(tokens[position]))
        ):
            return before
    return anchor


def _splits_moves(tokens: list[str], starts: list[int], step: int, before: int) -> bool:
    """Whether the end of a prompt was taken for the start of the list. `n = 3, 1 -> 3, 1 -> 2`
    would then have items such as `3, 1 ->`, and the last peg would be left over."""
    first, last = starts[0], starts[-1] + step
    link, *others = {tokens[start - before + step - 1] for start in starts}
    ends_in_a_link = not others and (is_arrow(link) or link.isalpha())
    is_last_whole = outline(tokens[last : last + step]) == outline(tokens[first : first + step])
    return tokens[first] in (",", ";") and ends_in_a_link and is_last_whole


def _trimmed(tokens: list[str]) -> tuple[str, ...]:
    """Without bullets and indentation at the front, and separators at the end."""
    start, end = 0, len(tokens)
    while start < end and is_symbol(tokens[start]) and tokens[start] not in _OPENING_BRACKETS:
        start += 1
    while start < end and tokens[end - 1] in _SEPARATORS:
        end -= 1
    return tuple(tokens[start:end])


def _alike(rows: list[Row]) -> list[list[Row]]:
    """Group similar rows. The most common rows start the groups, so a title cannot split one."""
    words = {row: tuple(t for t in row.tokens if not is_number(t)) for row in rows}
    counts = Counter(words.values())
    by_outline: dict[tuple[str, ...], list[list[int]]] = defaultdict(list)
    for index, row in sorted(enumerate(rows), key=lambda pair: -counts[words[pair[1]]]):
        kinds = by_outline[outline(row.tokens)]
        for kind in kinds:
            if _are_alike(row.tokens, rows[kind[0]].tokens):
                kind.append(index)
                break
        else:
            if len(kinds) < MOST_KINDS:
                kinds.append([index])
    return [[rows[i] for i in sorted(kind)] for kinds in by_outline.values() for kind in kinds]


def _add_prompted_rows(groups: list[list[Row]]) -> None:
    """A prompt has no line break after it, so the first move may end the prompt's line."""
    lone_rows = [rows[0] for rows in groups if len(rows) == 1]
    for rows in groups:
        first, above = rows[0], [row for row in lone_rows if row.line < rows[0].line]
        if len(rows) == 1 or not above:
            continue
        nearest = max(above, key=lambda row: row.line)
        ending = nearest.tokens[-len(first.tokens) :]
        if outline(ending) == outline(first.tokens) and _are_alike(ending, first.tokens):
            rows.insert(0, Row(nearest.line, ending))


def _are_alike(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two rows with the same outline differ in only a few words."""
    different = (a != b and not is_number(a) for a, b in zip(one, other, strict=True))
    return sum(different) <= MOST_DIFFERENT_WORDS
