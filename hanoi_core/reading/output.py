"""What a program printed, as a stream of moves. Its first lines settle how all of it is read."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from hanoi_core.errors import UnreadableError
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.boards import BoardReader, without_board
from hanoi_core.reading.formats import Format, choose_format
from hanoi_core.reading.grammar import RawMove
from hanoi_core.reading.kinds import FEWEST_ROWS
from hanoi_core.reading.lines import LineReader
from hanoi_core.reading.pages import without_page_text
from hanoi_core.reading.records import fold_records
from hanoi_core.reading.skipped import KEPT_WIDTH, Line, SkippedLines
from hanoi_core.reading.wordings import Wording

SAMPLE_LINES, SAMPLE_WIDTH, SAMPLE_LENGTH = 500, 600, 100_000
"""How much is held to choose the format: lines, characters of each, and characters in all."""

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}+[A-Za-z]")


class OutputMove(NamedTuple):
    """A move in the program's own names, and the line that it stands on."""

    line: int
    text: str
    disc: str | None
    source: str
    target: str


_new_move = partial(tuple.__new__, OutputMove)  # twice as fast as calling the class


class Output:
    """An output that is read lazily. The other fields fill up as `moves` is consumed."""

    def __init__(self, lines: Iterable[str], puzzle: Puzzle, par: int | None) -> None:
        self.skipped = SkippedLines()
        self.doubtful: list[Line] = []
        """Skipped lines that look like moves. They make a solution unreadable if they are in it."""
        self.error: UnreadableError | None = None
        """What stopped the moves before the end of the text."""
        self.may_be_backwards = False
        """Whether the moves are sentences in which nothing says which peg is the source."""
        self.alternatives: Iterator[list[OutputMove]] = iter(())
        """What the moves of the first lines would be, had other wordings been chosen. Each list is
        made only when it is asked for."""
        self.moves = self._moves(fold_records(_without_colours(lines)), puzzle, par)

    def _moves(self, lines: Iterator[str], puzzle: Puzzle, par: int | None) -> Iterator[OutputMove]:
        try:
            first_lines = _first_lines(lines)
            found = choose_format([without_board(line)[:SAMPLE_WIDTH] for line in first_lines])
            self.alternatives = (_moves_in(choice, first_lines) for choice in found.alternatives)
            numbered = enumerate(chain(first_lines, lines), 1)
            if _shows_only_boards(found, first_lines):
                boards = BoardReader(puzzle)
                for number, text in numbered:
                    yield from self._moves_of(number, text, boards.read(number, text))
            else:
                yield from self._by_format(numbered, found, par)
        except UnreadableError as error:
            self.error = error

    def _by_format(
        self, lines: Iterable[tuple[int, str]], found: Format, par: int | None
    ) -> Iterator[OutputMove]:
        reader = LineReader(found, par)
        self.doubtful = reader.doubtful
        self.may_be_backwards = any(w.is_sentence and not w.direction_score for w in found.wordings)
        main = found.wordings[0].pattern if found.wordings else None
        for number, text in lines:
            # Nearly every line is the main wording and no more. This is only a short cut for them.
            if main and reader.first_move and (match := main.fullmatch(text.rstrip(".,;"))):
                yield _new_move((number, text, match["disc"], match["source"], match["target"]))
            else:
                yield from self._moves_of(number, text, reader.read(number, text))

    def _moves_of(self, number: int, text: str, moves: Iterator[RawMove]) -> Iterator[OutputMove]:
        """A line that gives no move is skipped."""
        start, has_moves = text[:KEPT_WIDTH], False
        try:
            for move in moves:
                has_moves = True
                yield OutputMove(number, start, *move)
        finally:
            if not has_moves:
                self.skipped.add(number, text)


def _without_colours(lines: Iterable[str]) -> Iterator[str]:
    """Looking for the escape character first is several times quicker than the pattern."""
    return (_COLOUR_CODE.sub("", line) if "\x1b" in line else line for line in lines)


def _first_lines(lines: Iterator[str]) -> list[str]:
    """The sample of lines. For one of the bot's own pages, the text around the moves is removed."""
    taken, length = [], 0
    for line in lines:
        taken.append(line)
        length += len(line)
        if len(taken) == SAMPLE_LINES or length > SAMPLE_LENGTH:
            break
    text = "\n".join(taken)
    may_be_a_page = " · " in text  # far quicker than the search for one, if a line is long
    return without_page_text(text).split("\n") if may_be_a_page else taken


def _moves_in(wordings: Iterable[Wording], lines: list[str]) -> list[OutputMove]:
    moves = (
        OutputMove(number, lines[number - 1], None, *route)
        for wording in wordings
        for number, routes in wording.routes.items()
        for route in routes
    )
    return sorted(moves, key=lambda move: move.line)


def _shows_only_boards(found: Format, first_lines: list[str]) -> bool:
    """Whether the output has boards, seen by their empty piles, and too few routes to be moves."""
    boards = sum("[]" in line for line in first_lines)
    return found.moves < FEWEST_ROWS and boards > found.moves
