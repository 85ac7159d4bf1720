"""The lines of an output that are not moves, and what they tell."""

import re
from collections import deque
from typing import NamedTuple

from hanoi_core.phrases import Text
from hanoi_core.reading.crashes import Crash
from hanoi_core.reading.text import KEPT_WIDTH, Line
from hanoi_core.reading.tokens import Signature

KEPT_AT_EACH_END = 5
INSPECTED_LINES = 500
"""Only so many are searched for code and drawings, so that later ones cost next to nothing."""

FEWEST_DRAWN_LINES = 4
FEWEST_CODE_LINES = 2

_BRACKETS = "[]{}`, \t"
_DRAWN = re.compile(r"\[[\d,\s]*+\]|\||\d\W++\d|([^\w\s])\1\1")  # [3, 2]    |    3 2 1    ===
_COUNT = re.compile(  # 7    Total moves: 7    7 steps
    r"(?:.*\b(?:moves|steps|count)\b\D*+)?(\d[\d,]{,40}+)\W*+(?:moves|steps)?\W*+", re.IGNORECASE
)
_CODE = re.compile(
    r"(?:def|function|func|fn|void|int|public|static|#include|import|if|else)\b.*[(:;{<]"
    r"|return(?:$|;)|(?:print\w*|System\.out\.\w+|console\.log) ?\(|cout ?<<"
)


class Problem(NamedTuple):
    """Why there can be no verdict. It is no exception, as one that is kept holds on to the text."""

    text: Text
    line: int | None = None


class Unexplained(NamedTuple):
    """A line that was not read, or not to its end, although it looks like a move."""

    line: int
    problem: Text
    title: Signature | None = None
    """Its signature, if it could be a title or a summary."""
    pegs: int = 0
    """How often it names a peg."""


class Skipped:
    """A record of all that an output holds besides its moves. Its size is bounded."""

    def __init__(self) -> None:
        self.first: list[Line] = []
        self.count = 0
        self.unexplained: list[Unexplained] = []
        self.crash: Crash | None = None
        self.stop: Problem | None = None
        """What ended the reading before the end of the text."""
        self.has_undecodable_text = False
        self._last: deque[tuple[int, str]] = deque(maxlen=KEPT_AT_EACH_END)
        self._drawn_lines = self._code_lines = 0

    def add(self, number: int, text: str) -> None:
        if not text.strip(_BRACKETS):
            return
        self.count += 1
        self.has_undecodable_text |= "\N{REPLACEMENT CHARACTER}" in text
        text = text[:KEPT_WIDTH]
        if self.count <= KEPT_AT_EACH_END:
            self.first.append(Line(number, text))
        self._last.append((number, text))
        if self.count <= INSPECTED_LINES:
            self._drawn_lines += bool(_DRAWN.search(text))
            self._code_lines += bool(_CODE.match(text))

    def add_crash(self, crash: Crash) -> None:
        """Later errors mostly follow from the first."""
        self.crash = self.crash or crash

    @property
    def are_drawings(self) -> bool:
        return self._drawn_lines >= max(FEWEST_DRAWN_LINES, min(self.count, INSPECTED_LINES) / 3)

    @property
    def are_source_code(self) -> bool:
        return self._code_lines >= FEWEST_CODE_LINES

    def counts(self) -> dict[int, int]:
        """Numbers that are given as counts of moves, with their lines."""
        found = ((number, _COUNT.fullmatch(text)) for number, text in (*self.first, *self._last))
        return {int(match[1].replace(",", "")): number for number, match in found if match}
