"""The heading of a table of moves, such as `Step | From peg | To peg`."""

from collections import Counter
from collections.abc import Sequence

from hanoi_core.reading import words
from hanoi_core.reading.pegs import TYPED_NAMES
from hanoi_core.reading.tokens import WORDS, outline

LONGEST_ROW = 200

_ALSO_PEGS = (words.FROM | words.TO) & TYPED_NAMES  # such as `source` and `target`


def headings_in(lines: Sequence[str]) -> dict[str, list[str]]:
    """Each line that is a heading, with the names of its columns.

    `source target` may be a heading or a move. A heading has rows below it, is not among them, and
    does not share its words with their pegs.

    >>> headings_in(["Step | Source peg | Target peg", "1 | A | C"])
    {'Step | Source peg | Target peg': ['step', 'source', 'target']}
    >>> headings_in(["source target", "source spare"])
    {}
    """
    rows = [WORDS.findall(line[:LONGEST_ROW].lower()) for line in lines]
    lines_with = Counter(
        word for row in {tuple(row) for row in rows} for word in _ALSO_PEGS.intersection(row)
    )
    headings = {}
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if len(line) > LONGEST_ROW or not (columns := _columns(row)):
            continue
        above, below = rows[index - 1] if index else [], rows[index + 1 : index + 2]
        has_their_pegs = any(lines_with[word] > 1 for word in columns)
        if below and below[0] != row and outline(above) != outline(row) and not has_their_pegs:
            headings[line] = columns
    return headings


def _columns(row: list[str]) -> list[str]:
    """The words of a line that says `from` once and `to` once, in any of their forms."""
    said = [token for token in row if token.isalnum() and token not in words.PEG]
    names_each_peg_once = (
        sum(w in words.FROM for w in said) == sum(w in words.TO for w in said) == 1
    )
    is_a_move = any(map(words.is_arrow, row)) or any(len(word) == 1 for word in said)
    return said if names_each_peg_once and not is_a_move else []
