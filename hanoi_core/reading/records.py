"""Indented JSON, which spreads one move over several lines."""

from collections.abc import Iterable, Iterator

LONGEST_RECORD = 10  # lines. Anything longer is the list of all moves, and not one move.


def fold_records(lines: Iterable[str]) -> Iterator[str]:
    """Join each innermost list or object into one line. Blank lines keep the numbering.

    >>> list(fold_records(["[", '  "A",', '  "C"', "]"]))
    ['[ "A", "C" ]', '', '', '']
    """
    held: list[str] = []
    for line in map(str.strip, lines):
        if len(held) >= LONGEST_RECORD or "[" in line or "{" in line:
            yield from held
            held = []
        if held and line.startswith(("]", "}")):
            yield " ".join([*held, line])
            yield from [""] * len(held)
            held = []
        elif held or (line.endswith(("[", "{")) and not line.endswith((") {", "){"))):
            held.append(line)
        else:
            yield line
    yield from held
