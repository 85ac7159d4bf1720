"""Lists of moves as people and their programs write them.

It never guesses. Prose may stand before the first move and after the last; anything else that
is not a move is an error.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import NamedTuple

from hanoi_core.errors import UnreadableError, quote
from hanoi_core.grammar import Line, Written, parse
from hanoi_core.rules import CLASSIC, Rules

LOOKAHEAD = 1_000  # the lines that settle how a list counts its pegs and steps
MOST_PASSED_OVER = 5

_ADVICE = "Write each move as two pegs, such as `A C` or `A -> C`."
_LIST_NUMBER = re.compile(r"\A\s*[0-9][0-9,]*[.)] +(?=[A-Za-z])")


class TypedMove(NamedTuple):
    source: str
    target: str
    disc: int | None = None


class Reader:
    """Iterate over it once, for each line's number and moves."""

    def __init__(self, lines: Iterable[str], rules: Rules = CLASSIC) -> None:
        self._lines = iter(lines)
        self._rules = rules
        self.passed_over: list[tuple[int, str]] = []
        """The first few lines of prose, with their numbers."""
        self.more_passed_over = 0

    def __iter__(self) -> Iterator[tuple[int, tuple[TypedMove, ...]]]:
        head = list(islice(self._lines, LOOKAHEAD))
        read = _line_reader(head, self._rules)
        count, closing = 0, None
        for number, text in enumerate(chain(head, self._lines), 1):
            moves, extra = read(text)
            if moves and closing:
                raise _unreadable(*closing, "is not a move, but stands between moves")
            if extra:
                self._pass_over(number, extra, count)
                if extra.rest and (count or moves):
                    closing = closing or (number, extra.rest)
            if moves:
                count += len(moves)
                yield number, moves
        if not count:
            found = f" in {quote(self.passed_over[0][1])}" if self.passed_over else ""
            raise UnreadableError(f"I found no moves{found}. {_ADVICE}")

    def _pass_over(self, number: int, line: Line, moves_before: int) -> None:
        if line.fault:
            raise _unreadable(number, line.rest, line.fault)
        if moves_before and line.prompt:
            raise _unreadable(number, line.prompt, "is not a move, but stands between moves")
        if moves_before and line.number not in ("", str(moves_before)):
            raise _unreadable(number, line.rest, "is neither a whole move nor the count of moves")
        for text in filter(None, (line.prompt, line.rest)):
            if len(self.passed_over) < MOST_PASSED_OVER:
                self.passed_over.append((number, text))
            else:
                self.more_passed_over += 1


def read_moves(text: str, rules: Rules = CLASSIC) -> list[TypedMove]:
    return [move for _, moves in Reader(text.splitlines(), rules) for move in moves]


def _line_reader(
    head: Sequence[str], rules: Rules
) -> Callable[[str], tuple[tuple[TypedMove, ...], Line | None]]:
    """A function from a line to its moves, and to the whole Line if it holds more than moves."""
    parsed = lru_cache(LOOKAHEAD)(parse)

    def unnumbered(text: str) -> Line:
        return parsed(_LIST_NUMBER.sub("", text))  # without their numbers, lines repeat

    lines = [*map(unnumbered, head)]
    # `31` alone is a count, unless the whole list is written that way.
    counts = any(not move.joined_digits for line in lines for move in line.moves)
    sample = [move for line in lines if not (counts and line.number) for move in line.moves]
    pegs = _peg_names(rules, from_zero=any("0" in (move.source, move.target) for move in sample))
    tags = [move.tag for move in sample if move.tag is not None]
    tags_count_steps = len(tags) > 1 and tags[0] <= 1 and all(b == a + 1 for a, b in pairwise(tags))

    @lru_cache(LOOKAHEAD)
    def typed(move: Written) -> TypedMove:
        disc = move.tag if move.disc is None and not tags_count_steps else move.disc
        return TypedMove(
            pegs.get(move.source, move.source), pegs.get(move.target, move.target), disc
        )

    @lru_cache(LOOKAHEAD)
    def read(text: str) -> tuple[tuple[TypedMove, ...], Line | None]:
        line = unnumbered(text)
        if line.number:
            return (
                (tuple(map(typed, line.moves)), None) if line.moves and not counts else ((), line)
            )
        return tuple(map(typed, line.moves)), line if line.prompt or line.rest else None

    return read


def _peg_names(rules: Rules, *, from_zero: bool) -> dict[str, str]:
    names = {str(digit): peg for digit, peg in enumerate(rules.pegs, 0 if from_zero else 1)}
    names["right"] = rules.pegs[-1]
    if len(rules.pegs) % 2:
        names["middle"] = rules.pegs[len(rules.pegs) // 2]
    return names


def _unreadable(number: int, text: str, fault: str) -> UnreadableError:
    return UnreadableError(f"Line {number:,} is unreadable: {quote(text)} {fault}. {_ADVICE}")
