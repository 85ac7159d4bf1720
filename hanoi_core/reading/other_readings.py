"""What the first lines of an output would say if the reader had decided otherwise.

Lines of one shape are read in one way. For each shape, the reader could have skipped its lines, or
read them, or taken other columns for the pegs. An arrow or `from … to` leaves no choice of columns.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from hanoi_core.reading.columns import CLEAR_DIRECTION, MOST_PEGS
from hanoi_core.reading.formats import Format
from hanoi_core.reading.output import Output, OutputMove
from hanoi_core.reading.reasons import pegs_in, route_in
from hanoi_core.reading.text import Line
from hanoi_core.reading.tokens import LETTERS, is_number, shape

MOST_SHAPES, MOST_COLUMNS = 12, 8
"""Limits, since their combinations are tried."""

_Moves = list[OutputMove]


def other_readings(output: Output, moves: Sequence[OutputMove]) -> Iterator[_Moves]:
    """The readings that differ from `moves` in one shape of line, and then those in two."""
    read: dict[int, _Moves] = defaultdict(list)
    for move in moves:
        read[move.line].append(move)
    shapes = sorted(_by_shape(output, read), key=len, reverse=True)[:MOST_SHAPES]
    choices = [list(_choices(lines, read, output.format)) for lines in shapes]
    for count in 1, 2:
        for changed in combinations(range(len(shapes)), count):
            numbers = {line.number for index in changed for line in shapes[index]}
            kept = [move for move in moves if move.line not in numbers]
            for chosen in product(*(choices[index] for index in changed)):
                yield sorted(sum(chosen, kept), key=lambda move: move.line)


def _by_shape(output: Output, read: dict[int, _Moves]) -> list[list[Line]]:
    """The lines that were read or name two pegs, in sets that differ only in pegs and numbers."""
    names, shapes = output.format.names, defaultdict(list)
    for line in output.sample:
        tokens = _parts(line, output.format)
        if line.number in read or len(pegs_in(tokens, names)) > 1:
            shapes[shape(tokens, names)].append(line)
    return list(shapes.values())


def _parts(line: Line, found: Format) -> list[str]:
    """A capital letter may be a peg even inside a word, as in `from Ato C`."""
    are_capitals = all(len(name) == 1 and name.isupper() for name in found.names)
    return (
        LETTERS.findall(line.text) if are_capitals and found.wordings else found.tokens(line.text)
    )


def _choices(lines: Sequence[Line], read: dict[int, _Moves], found: Format) -> Iterator[_Moves]:
    """The other ways to read the lines of one shape."""
    moves = [move for line in lines for move in read.get(line.number, [])]
    if not moves:
        route = route_in(found.tokens(lines[0].text), found.names)
        for other in _by_columns(lines, [_parts(line, found) for line in lines], found):
            if not route or route == other[0].route:
                yield other
        return
    yield []
    wording = next((w for w in found.wordings if w.pattern.search(lines[0].text)), None)
    if not wording or wording.direction_score >= CLEAR_DIRECTION:
        return
    # Two bare pegs are in the usual order, but another language may name the target first.
    turned = [move.turned() for move in moves]
    if wording.is_sentence and not wording.direction_score:
        yield turned
    for cut in found.tokens, LETTERS.findall:  # the letters are for `fromA toC`
        for other in _by_columns(lines, [cut(line.text) for line in lines], found):
            if [move.route for move in other] != [move.route for move in turned]:
                yield other


def _by_columns(
    lines: Sequence[Line], rows: Sequence[list[str]], found: Format
) -> Iterator[_Moves]:
    """The moves for each pair of columns that could hold pegs."""
    columns = [
        column
        for column in zip(*rows, strict=False)
        if found.names.issuperset(column) or is_number(column[0]) or len(set(column)) > 1
    ]
    for sources, targets in permutations(columns[-MOST_COLUMNS:], 2):
        if len({*sources, *targets}) <= MOST_PEGS and all(map(str.__ne__, sources, targets)):
            routes = zip(lines, sources, targets, strict=True)
            yield [OutputMove(*line, None, source, target) for line, source, target in routes]
