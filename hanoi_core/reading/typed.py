"""Moves as a person types them. They change a game, so all of the text is read, or none of it."""

import re
from collections.abc import Iterator, Sequence

from hanoi_core.board import Move
from hanoi_core.errors import UnreadableError, quote
from hanoi_core.phrases import Text, paragraph, say
from hanoi_core.reading import words
from hanoi_core.reading.grammar import Parser, RawMove
from hanoi_core.reading.letters import plain, readings, typed_from
from hanoi_core.reading.pages import without_page_text
from hanoi_core.reading.pegs import usual_pegs
from hanoi_core.reading.tables import LONGEST_ROW, headings_in
from hanoi_core.reading.text import fold_records, numbered_lines
from hanoi_core.reading.tokens import WORDS
from hanoi_core.rules import CLASSIC, Route, Rules

ADVICE = say("Write each move as two pegs, such as `A C` or `A -> C`.")

_MIXED = say(
    "It is ambiguous: letters beside a move in words could be a move or a word. If they are a "
    "move, put a comma between the moves. If not, leave them out."
)

INSPECTED_REST = 99  # characters, from where the grammar stopped

_FENCE_OR_RULE = re.compile(r"```(?![a-d]{2,}$)[a-z+#]*+|[-|:\s]++", re.IGNORECASE)
_NUMBERED_DIGITS = re.compile(r"(\d{1,9})\s*+([.):])\s*+(\d++|\d\s++\d)")  # `1. 13` or `1) 1 3`
_CHAIN_OR_ODD_NUMBER = re.compile(r"(?:[^\w\s]++|to)\s*+[a-d0-4]|\d\W*+")  # A->B->C    1 3 2
_HEADINGS = {"step", "move"} | words.DISC | words.FROM | words.TO


def read_moves(text: str, rules: Rules = CLASSIC) -> list[Route | Move]:
    """Every move of the text: a route, or a whole Move where the disc is named.

    >>> read_moves("1 3, then move disk 2 from left to middle")
    [('A', 'C'), Move(disc=2, source='A', target='B')]
    """
    lines = list(fold_records(numbered_lines(without_page_text(text).splitlines())))
    reader = TypedReader([line for _, line in lines])
    written = [move for number, line in lines for move in reader.read(number, line)]
    if not written:
        raise UnreadableError(paragraph(say("I found no moves."), ADVICE))
    reader.refuse_stray_number()
    pegs = usual_pegs([name for move in written for name in (move.source, move.target)], rules)
    moves = [(disc, pegs.get(a, a), pegs.get(b, b)) for disc, a, b in written]
    return [Move(int(disc), a, b) if disc else (a, b) for disc, a, b in moves]


class TypedReader:
    """Reads lines in order, since a table's heading or a list's numbers explain later lines."""

    def __init__(self, first_lines: Sequence[str] = ()) -> None:
        """The first lines of the text show which lines are headings."""
        found = headings_in([plain(line[: LONGEST_ROW + 1]).strip() for line in first_lines])
        self._heading_lines = {line: h for line, h in found.items() if _HEADINGS.issuperset(h)}
        self._headings: list[str] = []
        self._next_item = 1
        self._has_lettered_move = False
        self._joined_digits: tuple[int, str] | None = None

    def read(self, number: int, line: str) -> Iterator[RawMove]:
        """The moves of one line. Raises UnreadableError at the first thing that is not a move."""
        if _FENCE_OR_RULE.fullmatch(line):
            return
        meant = _as_meant(number, line).rstrip()
        text = self._with_headings(meant.lstrip())
        parser = Parser(self._without_item_number(text, number, line))
        for move in parser.moves():
            self._has_lettered_move |= not move.source.isdecimal()
            yield move
        if parser.is_mixed:
            raise unreadable(number, line, _MIXED)
        if rest := parser.rest():
            start = len(meant) - len(rest) if meant.endswith(rest) else 0  # 0 for a table's row
            raise unreadable(
                number, line, _why_stuck(rest[:INSPECTED_REST], typed_from(line, start))
            )
        if parser.has_joined_digits:
            self._joined_digits = self._joined_digits or (number, line)

    def refuse_stray_number(self) -> None:
        """Among lettered pegs, `20` is more likely a list's number than a move from 2 to 0."""
        if self._has_lettered_move and self._joined_digits:
            raise _ambiguous_number(*self._joined_digits)

    def _with_headings(self, text: str) -> str:
        """A table's row with each cell after its heading: `disk 1, from a, to c`."""
        if text in self._heading_lines:
            self._headings = self._heading_lines[text]
            return ""
        if not self._headings or len(text) > LONGEST_ROW:
            return text
        tokens = WORDS.findall(text)
        cells = [token for token in tokens if token.isalnum() and token not in words.PEG]
        if cells and len(cells) == len(self._headings):
            return ", ".join(map(" ".join, zip(self._headings, cells, strict=True)))
        return text

    def _without_item_number(self, text: str, number: int, line: str) -> str:
        """`13. 12` is one move in a numbered list, and may be two anywhere else."""
        if not (match := _NUMBERED_DIGITS.fullmatch(text)):
            return text
        item, sign, move = match.groups()
        could_be_a_move = sign == "." and len(item) % 2 == 0 and not item.strip("01234")
        if could_be_a_move and int(item) != self._next_item:
            raise _ambiguous_number(number, line)
        self._next_item = int(item) + 1
        return move


def _as_meant(number: int, line: str) -> str:
    """The one reading of the line that is all moves. With none, the first shows what is wrong."""
    found = readings(line)
    whole = list(filter(_is_all_moves, found)) if len(found) > 1 else found
    if len(whole) > 1:
        why = say(
            "It is ambiguous: a letter in it could be a peg or a word. "
            "Write each move with an arrow, such as `A -> C`."
        )
        raise unreadable(number, line, why)
    return (whole or found)[0]


def _is_all_moves(text: str) -> bool:
    """Nobody means a move from a peg to itself, so `a a b a a c` is no list of pairs."""
    parser = Parser(text)
    return all(move.source != move.target for move in parser.moves()) and not parser.rest()


def unreadable(number: int, line: str, why: Text) -> UnreadableError:
    where = say("Line {line} is unreadable: {text}.", line=number, text=quote(line))
    return UnreadableError(paragraph(where, why), line=number)


def _ambiguous_number(number: int, line: str) -> UnreadableError:
    why = say("It is ambiguous: a number in it could be a move, or the number of a move.")
    return unreadable(number, line, paragraph(why, ADVICE))


def _why_stuck(rest: str, typed: str) -> Text:
    if _CHAIN_OR_ODD_NUMBER.fullmatch(rest):
        return paragraph(say("It is ambiguous, because its pegs do not come in pairs."), ADVICE)
    return paragraph(say("From {rest} on, it is not a whole move.", rest=quote(typed, 30)), ADVICE)
