"""Stage 2, name the columns: finding the source and the target in one kind of line.

A bug mixes up the pegs, so nothing here asks whether the moves make sense. It goes by what a bug
leaves alone: the words around the pegs, and the order of the discs.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from operator import ne
from statistics import mode
from typing import NamedTuple

from hanoi_core.reading import words
from hanoi_core.reading.kinds import FEWEST_ROWS, Kind
from hanoi_core.reading.pegs import is_usual_name
from hanoi_core.reading.tokens import is_number, is_symbol

MOST_PEGS = 4

KNOWN_NAMES_SHARE = 0.7
"""The share of rows that must name only the most common pegs. The rest may hold a typo."""

DIFFERENT_PEGS_SHARE = 0.75
"""The share of rows where source and target must differ. A disc's number often equals a peg's."""

ALTERNATING_SHARE = 0.8
"""The smallest disc makes every other move. A lost or doubled line breaks that in one place."""

LABEL_WORDS = 3
"""How far before a peg its `from` or `to` may stand, as in `from top of A`."""

MOST_POSSIBLE_COLUMNS = 12
"""A limit, as every pair is tried. A move with a date and time has ten; a drawing has more."""

CLEAR_DIRECTION = 2
"""From this score on, a route's direction is clear: it has an arrow, or both `from` and `to`."""


@dataclass(frozen=True)
class Column:
    """One position in the rows of a kind."""

    position: int
    values: tuple[str, ...]
    label: tuple[str, ...]
    """Its heading, or else the words before it, in small letters and nearest first."""

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.values)

    @cached_property
    def commonest(self) -> str:
        return mode(self.values)

    @property
    def changes(self) -> bool:
        return len(self.counts) > 1

    @property
    def is_numbers(self) -> bool:
        return is_number(self.values[0])

    @cached_property
    def direction(self) -> str | None:
        """`from` or `to`, if its label says either."""
        for word in self.label[:LABEL_WORDS]:
            if word in words.FROM or word in words.TO:
                return "from" if word in words.FROM else "to"
        return None

    @cached_property
    def is_named_disc(self) -> bool:
        """Whether it is the 1 in `disk 1` or `disk number 1`."""
        label = [word for word in self.label if word not in ("no", "number")]
        return self.is_numbers and bool(label) and label[0] in words.DISC

    @cached_property
    def alternation(self) -> float:
        """The share of steps that go to or from the most common value: 1.0 for 1 2 1 3 1 2 1."""
        is_commonest = [value == self.commonest for value in self.values]
        turns = [a != b for a, b in pairwise(is_commonest)]
        return sum(turns) / len(turns) if len(turns) > 1 else 0

    @property
    def has_disc_order(self) -> bool:
        return self.alternation >= ALTERNATING_SHARE

    @property
    def could_be_discs(self) -> bool:
        """Whether these may be discs. That takes three values: with a bug, a peg may go 1 2 1 2."""
        return self.is_numbers and self.alternation == 1 and len(self.counts) > 2


class PegColumns(NamedTuple):
    """The two columns that hold the pegs."""

    source: Column
    target: Column
    names: frozenset[str]
    direction_score: int
    """How plainly it is a route: 1 for `from`, 1 for `to`, and 2 more for an arrow."""


def columns_of(kind: Kind) -> list[Column]:
    """A column for each word and number. Signs are left out, as they are the same in every row."""
    table = list(zip(*(row.tokens for row in kind.rows), strict=True))
    positions = [position for position, values in enumerate(table) if not is_symbol(values[0])]
    is_table = len(kind.headings) == len(positions)
    columns: list[Column] = []
    label: tuple[str, ...] = ()
    for index, position in enumerate(positions):
        column = Column(position, table[position], (kind.headings[index],) if is_table else label)
        columns.append(column)
        if _is_stem(column, table[position + 1 : position + 2]):
            continue
        ends_label = column.changes or column.is_numbers or _is_letter(column.commonest)
        word = column.commonest.lower().partition("_")[0]  # `source_peg` says `source`
        label = () if ends_label else label if word == "the" else (word, *label)
    return columns


def _is_stem(column: Column, following: Sequence[Sequence[str]]) -> bool:
    """Whether it is the T of `T1`, which stands between a peg's number and its label."""
    has_a_number = any(is_number(values[0]) for values in following)
    return has_a_number and not column.changes and column.commonest.isupper()


def find_route(kind: Kind, columns: Sequence[Column]) -> PegColumns | None:
    """The two columns that are most like a source and a target, if any are."""
    possible = [column for column in columns if _could_be_pegs(column)]
    if len(possible) > MOST_POSSIBLE_COLUMNS:
        possible = [column for column in possible if column.changes]
    if len(possible) > MOST_POSSIBLE_COLUMNS or _is_chain(kind):
        return None
    routes = (_route(kind, first, second) for first, second in combinations(possible, 2))
    believable = list(filter(None, routes))
    best = max(believable, key=_likelihood, default=None)
    # With nothing that changes and no direction, any two of `A B C` would do as well as the others.
    is_a_guess = best and not (best.source.changes or best.target.changes or best.direction_score)
    return None if is_a_guess and len(believable) > 1 else best


def _is_chain(kind: Kind) -> bool:
    """`A -> B -> C` could be two moves, or one by way of B."""
    tokens = kind.rows[0].tokens
    shape = "".join("A" if _is_letter(t) else ">" if words.is_arrow(t) else "." for t in tokens)
    return "A>A>A" in shape


def _could_be_pegs(column: Column) -> bool:
    could_be_fixed_peg = _looks_like_a_peg(column.commonest) or bool(column.direction)
    return not column.is_named_disc and (column.changes or could_be_fixed_peg)


def _route(kind: Kind, first: Column, second: Column) -> PegColumns | None:
    """These columns as a route, if that is believable. By default the first is the source."""
    if first.is_numbers != second.is_numbers:
        return None
    link = kind.rows[0].tokens[first.position + 1 : second.position]
    words_between = sum(not is_symbol(token) for token in link)
    is_near = words_between <= LABEL_WORDS and not any(map(is_number, link))
    has_back_arrow = is_near and any(map(words.is_backward_arrow, link))
    has_arrow = is_near and any(map(words.is_arrow, link))
    is_own_label = not first.changes and first.commonest.lower() in words.FROM  # `src dst`
    says_reversed = second.direction == "from" and first.direction != "from" and not is_own_label
    is_reversed = has_back_arrow or (says_reversed and not has_arrow)
    source, target = (second, first) if is_reversed else (first, second)
    labels = (source.direction == "from") + (target.direction == "to")
    arrow = CLEAR_DIRECTION if has_arrow or has_back_arrow else 0
    route = PegColumns(source, target, _names(first, second), arrow + labels)
    return route if _is_believable(route) else None


def _names(first: Column, second: Column) -> frozenset[str]:
    """The three most common peg names, and a fourth unless it appears only once, like a typo."""
    common = (first.counts + second.counts).most_common(MOST_PEGS)
    return frozenset(name for rank, (name, n) in enumerate(common, 1) if rank < MOST_PEGS or n > 1)


def _is_believable(route: PegColumns) -> bool:
    source, target, names, direction_score = route
    rows = len(source.values)
    known = sum(
        a in names and b in names for a, b in zip(source.values, target.values, strict=True)
    )
    if known < KNOWN_NAMES_SHARE * rows or len(names) < 2:
        return False
    if not (source.changes and target.changes) and not _is_believable_fixed_peg(route):
        return False
    if source.is_numbers:
        return _are_believable_numbers(route)
    if direction_score >= CLEAR_DIRECTION:
        return True
    # Under a bug, the start may be only a source and the goal only a target. Others are both.
    in_both = names & source.counts.keys() & target.counts.keys()
    take_turns = len(names) > 2 and len(in_both) >= len(names) - 2
    return _pegs_differ(route) and (take_turns or all(map(_looks_like_a_peg, names)))


def _is_believable_fixed_peg(route: PegColumns) -> bool:
    """Whether a column that never changes can be a peg, as it is with some bugs.

    It looks like any other word, so the route must have at most three names, all written alike.
    """
    styles = {_style(name) for name in route.names}
    are_usual = all(map(_looks_like_a_peg, route.names))
    is_alike = len(styles) == 1 or (are_usual and "small letter" not in styles)
    may_be_articles = "small letter" in styles and not route.direction_score  # `o` and `a`
    is_evident = route.source.changes or route.target.changes or (are_usual and not may_be_articles)
    return len(route.names) < MOST_PEGS and is_alike and is_evident


def _are_believable_numbers(route: PegColumns) -> bool:
    """Whether two columns of numbers are pegs, and not counters, discs or piles."""
    rows, columns = len(route.source.values), (route.source, route.target)
    goes_like_discs = any(column.could_be_discs for column in columns)
    if route.direction_score >= CLEAR_DIRECTION:
        return _pegs_differ(route) or not goes_like_discs
    are_digits = all(len(name) == 1 for name in route.names)
    show_a_pattern = rows >= FEWEST_ROWS and any(column.changes for column in columns)
    return are_digits and show_a_pattern and _pegs_differ(route) and not goes_like_discs


def _pegs_differ(route: PegColumns) -> bool:
    sources, targets = route.source.values, route.target.values
    return sum(map(ne, sources, targets)) >= DIFFERENT_PEGS_SHARE * len(sources)


def _likelihood(route: PegColumns) -> tuple[float, ...]:
    """A sort key for routes, with the most important test first."""
    source, target = route.source, route.target
    return (
        source.changes or target.changes,
        route.direction_score >= CLEAR_DIRECTION,
        _pegs_differ(route),
        route.direction_score,
        source.changes + target.changes,
        sum(map(ne, source.values, target.values)),
        sum(map(is_usual_name, route.names)),
        source.label[:1] == target.label[:1],  # as in `rod A` and `rod C`
        -abs(source.position - target.position),
    )


def _looks_like_a_peg(name: str) -> bool:
    return is_usual_name(name) or _is_letter(name) or is_number(name)


def _is_letter(token: str) -> bool:
    return len(token) == 1 and token.lower() != token.upper()


def _style(name: str) -> str:
    """`A`, `a` and `left` are three styles. So `a` is not a peg beside `B` and `C`."""
    if name.isupper():
        return "capitals"
    return "small letter" if _is_letter(name) else "word"
