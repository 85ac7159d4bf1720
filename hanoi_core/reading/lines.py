"""Stage 4, classify: what one line is, given the layout. The same rules apply to every line.

A line is a move, or it is skipped. If it is skipped although it looks like a move, and the layout
has no reason for that, it is noted as unexplained.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from hanoi_core.errors import UnreadableError
from hanoi_core.phrases import say
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading import words
from hanoi_core.reading.boards import FEWEST_PEGS, BoardReader, piles_in, without_board
from hanoi_core.reading.grammar import RawMove
from hanoi_core.reading.layouts import Layout
from hanoi_core.reading.letters import plain, readings
from hanoi_core.reading.reasons import pegs_in, route_in
from hanoi_core.reading.skipped import Skipped, Unexplained
from hanoi_core.reading.text import Line
from hanoi_core.reading.tokens import WORDS, is_number, is_symbol, signature
from hanoi_core.reading.typed import TypedReader, unreadable
from hanoi_core.reading.wordings import Wording, move_in

LONGEST_REMARK = 1_000
"""Only this many characters beside the moves are looked at, so a longer text is unexplained."""

LONGEST_PROMPT = 200

MOST_REMEMBERED_LINES = 2_000
"""Calls and boards repeat, and a line that was skipped once is quick to skip again."""

NOT_A_MOVE = say("It looks like a move, but it is not written like the other moves.")

_AFTER_A_PROMPT = re.compile(r"(?<=[:?：？])|(?<=[^-=]>)|(?<==)(?![=>])")
_ENDS_A_PROMPT = re.compile(r"[:?：？>=]\W*$|\S$")  # or the move is glued to it
_ENDS_A_TITLE = re.compile(r"(?i)^(goal|start|task)\W*$|(\d \w+|= ?\d+)\W*$")  # 3 disks    n=3:
_CONTINUES_A_TITLE = re.compile(r"[,:;.]?\s++[^,;.|!]")  # A -> C in 7 moves
_TITLE_WORD = re.compile(r"(?i)hanoi|sol[uv]|pegs")
_ASKS = re.compile(r"(?i)enter|input|how many|\?")
_COUNT_FIRST = re.compile(r"(\d{1,9}) ++((?:\d \d ?+){3,}+)")  # 3 1 2 1 3 2 3


class LineReader:
    """Finds the moves in each line, and notes in `skipped` what it cannot explain."""

    def __init__(self, found: Layout, puzzle: Puzzle, skipped: Skipped) -> None:
        self._layout, self._names, self._skipped = found, found.names, skipped
        self._boards, self._typed = BoardReader(puzzle), TypedReader(found.first_lines)
        self._typed_names = {plain(name): name for name in found.names}
        self._first_move: RawMove | None = None
        self._count = str(2 ** min(puzzle.discs, 64) - 1)  # `31` and `1023` could also be moves
        self._prompt: str | None = None
        first_rows = sorted((w.rows[0].line, w.all_routes[0][0]) for w in found.wordings)
        self._start = first_rows[0][1] if first_rows else None  # the peg that the tower starts on
        self._harmless: set[str] = set()
        self._clues = {
            *(spelling for name in found.names for spelling in (name, name.lower(), name.upper())),
            *(word for wording in found.wordings for word in wording.template[:1]),
        }

    def read(self, number: int, text: str) -> Iterator[RawMove]:
        if self._layout.shows_only_boards:
            moves = self._by_boards(Line(number, text))
        elif not self._layout.wordings:
            moves = self._by_grammar(Line(number, without_board(text)))
        elif text in self._harmless or not self._has_a_clue(text):
            return
        else:
            moves = self._by_wordings(Line(number, text))
        try:
            for move in moves:
                self._first_move = self._first_move or move
                yield move
        except UnreadableError as error:  # the line can be nothing but a broken move
            self._skipped.unexplained.append(Unexplained(number, error.text))

    def _has_a_clue(self, text: str) -> bool:
        """A quick test that lets most remarks pass: a move names a peg, or starts as moves do."""
        return len(text) > LONGEST_REMARK or not self._clues.isdisjoint(self._tokens(text))

    def _by_boards(self, line: Line) -> Iterator[RawMove]:
        if "[" in line.text and piles_in(line.text):
            yield from self._boards.read(*line)
        elif not self._is_explained(self._tokens(line.text)):
            self._set_aside(line, line.text)

    def _by_wordings(self, whole: Line) -> Iterator[RawMove]:
        wordings, line = self._layout.wordings, Line(whole.number, without_board(whole.text))
        for wording in wordings:
            if match := wording.pattern.fullmatch(line.text):
                yield move_in(match)
                return
        tokens = self._tokens(line.text)
        if any(wording.matches_except_one_peg(tokens) for wording in wordings):
            raise unreadable(*line, say("It names a peg that the other moves do not."))
        has_two_clues = sum(token in self._clues for token in tokens) > 1
        may_be_a_move = has_two_clues or self._looks_like_a_move(tokens)
        if self._is_explained(tokens) or not (may_be_a_move or len(line.text) > LONGEST_REMARK):
            if len(self._harmless) < MOST_REMEMBERED_LINES and len(whole.text) <= LONGEST_REMARK:
                self._harmless.add(whole.text)
            return
        found = [(match, w) for w in wordings if (match := w.pattern.search(line.text))]
        for match, wording in sorted(found, key=lambda pair: pair[0].start()):
            if self._is_move(line, wording, match):
                yield from self._list(line, wording)
                return
        moves = self._as_typed(line.number, line.text)
        if moves and not self._states_the_task(line.text, moves[0]):
            yield from moves
        else:
            self._set_aside(line, line.text)

    def _is_explained(self, tokens: Sequence[str]) -> bool:
        return signature(tokens, self._names) in self._layout.explained

    def _states_the_task(self, text: str, move: RawMove) -> bool:
        """Whether the line is a title or a summary, such as `Moved from A to C`, and not a move.

        Such a line has words of its own, names no disc, and starts where the tower does.
        """
        own_words = [t for t in WORDS.findall(text) if len(t) > 2 and t not in self._names]
        return any(map(str.isalpha, own_words)) and not move.disc and move.source == self._start

    def _is_move(self, line: Line, wording: Wording, match: re.Match[str]) -> bool:
        """Whether a wording that shares its line with other text is a move there."""
        lead = line.text[: match.start()][-LONGEST_PROMPT:]
        tail = line.text[match.end() :][:LONGEST_PROMPT]
        is_list = bool(wording.pattern.search(line.text, match.end()))
        is_numbered = wording.is_sentence and bool(wording.numbers)  # no title says `Move disk 1`
        if is_list or is_numbered:
            return True
        beside = WORDS.findall(lead)[-1:] + WORDS.findall(tail)[:1]
        if wording.is_bare and any(is_number(t) or t in self._names for t in beside):
            return False  # part of a pile, such as `3 2 1`
        has_lead = any(map(str.isalpha, lead))
        if match["source"] != self._start:  # titles and summaries start where the tower does
            return not (wording.is_bare and has_lead and self._first_move)
        if has_lead and not self._is_prompt(lead):
            return False
        return not _CONTINUES_A_TITLE.match(tail)

    def _is_prompt(self, lead: str) -> bool:
        """Whether the text before a move is a prompt, as in `How many? A -> C`, and not a title.

        After the first move, only the same prompt is one: the program was run again.
        """
        is_title = _ENDS_A_TITLE.search(lead) or (
            _TITLE_WORD.search(lead) and not _ASKS.search(lead)
        )
        is_prompt = _ENDS_A_PROMPT.search(lead) or _ASKS.search(lead)
        if not self._first_move and is_prompt and not is_title:
            self._prompt = lead
        return lead == self._prompt

    def _list(self, line: Line, wording: Wording) -> Iterator[RawMove]:
        """Every move on a line, with nothing between them left unexplained."""
        end = 0
        for match in wording.pattern.finditer(line.text):
            gap = line.text[end : match.start()]
            if moves := self._as_typed(line.number, gap):
                yield from moves
            elif (end and self._pegs_in(gap)) or (self._first_move and self._route_in(gap)):
                raise unreadable(line.number, gap, NOT_A_MOVE)
            yield move_in(match)
            end = match.end()
        rest = line.text[end:]
        if moves := self._as_typed(line.number, rest):
            yield from moves
        elif self._continues_the_list(rest):
            raise unreadable(line.number, line.text[-LONGEST_PROMPT:], NOT_A_MOVE)
        else:
            self._set_aside(line, rest)

    def _continues_the_list(self, rest: str) -> bool:
        """Whether the line ends with half a move, as `A->B->C` and `A->B, C` do."""
        tokens = self._tokens(rest)
        names = [token for token in tokens if not is_symbol(token)]
        is_chain = bool(tokens) and words.is_arrow(tokens[0])
        is_count = len(names) == 1 and is_number(names[0]) and not is_chain
        return len(names) <= 2 and bool(self._pegs_in(rest)) and not is_count

    def _by_grammar(self, line: Line) -> Iterator[RawMove]:
        """Read the line as typed moves, for output too short or too uneven to show a wording."""
        if self._is_explained(self._tokens(line.text)):
            return
        text, has_moves = self._without_opening(line), False
        try:
            for move in self._typed.read(line.number, text):
                if not has_moves and not self._known(move):
                    break
                has_moves = True
                yield move
        except UnreadableError:
            if has_moves or len(readings(text)) > 1:
                raise
        if not has_moves:
            self._set_aside(line, line.text)

    def _without_opening(self, line: Line) -> str:
        """The line without a prompt or a count in front of the first move."""
        text = line.text
        if self._first_move:
            return text
        if text == self._count:
            return ""
        counted = _COUNT_FIRST.fullmatch(text)
        if counted and len(counted[2].split()) == 2 * int(counted[1]):
            return counted[2]
        for start in 0, *(end.start() for end in _AFTER_A_PROMPT.finditer(text[:LONGEST_PROMPT])):
            if _ENDS_A_TITLE.search(text[:start]) or text[start:].strip().isdecimal():
                continue
            with suppress(UnreadableError):
                opening = text[start : start + LONGEST_PROMPT]
                if next(TypedReader().read(line.number, opening), None):
                    return text[start:]
        return text

    def _as_typed(self, number: int, text: str) -> list[RawMove]:
        """The moves of a text that is in no wording, if it is typed and has the same pegs."""
        is_only_numbers = not text.strip("0123456789 ,;|()[]")  # a count, or a pile of discs
        if is_only_numbers or len(text) > LONGEST_REMARK:
            return []
        try:
            moves = list(self._typed.read(number, text))
        except UnreadableError:
            return []
        names = {plain(token): token for token in self._tokens(text)} | self._typed_names
        return [
            RawMove(disc, names.get(a.lower(), a), names.get(b.lower(), b))
            for disc, a, b in (moves if all(map(self._known, moves)) else [])
        ]

    def _known(self, move: RawMove) -> bool:
        """Whether the move uses this output's pegs. If only two are known, similar names count."""
        names = self._typed_names
        if len(names) < FEWEST_PEGS:
            return all(name.isdecimal() == move.source.isdecimal() for name in names)
        return move.source.lower() in names and move.target.lower() in names

    def _set_aside(self, line: Line, text: str) -> None:
        """Note the line as unexplained if `text`, its unread part, looks like a move."""
        tokens = self._tokens(text)
        if not (len(text) > LONGEST_REMARK or self._looks_like_a_move(tokens)):
            return
        # A summary starts at the first move's source, and no title starts as the moves do.
        route, pegs = route_in(tokens, self._names), pegs_in(tokens, self._names)
        is_extra_move = route and self._first_move and route[0] != self._first_move.source
        is_broken_move = pegs and any(w.opens(tokens) and w.numbers for w in self._layout.wordings)
        title = None if is_extra_move or is_broken_move else signature(tokens, self._names)
        problem = unreadable(*line, NOT_A_MOVE).text
        self._skipped.unexplained.append(Unexplained(line.number, problem, title))

    def _looks_like_a_move(self, tokens: Sequence[str]) -> bool:
        """Whether it names two pegs, or is much like a wording.

        One peg is enough beside an arrow, or if the moves have not named all the pegs.
        """
        pegs = pegs_in(tokens, self._names)
        lacks_names = len(self._names) < FEWEST_PEGS and not self._layout.shows_only_boards
        if len(pegs) > 1 or (pegs and (lacks_names or any(map(words.is_arrow, tokens)))):
            return True
        return any(wording.resembles(tokens) for wording in self._layout.wordings)

    def _route_in(self, text: str) -> tuple[str, str] | None:
        return route_in(self._tokens(text), self._names)

    def _pegs_in(self, text: str) -> list[str]:
        return pegs_in(self._tokens(text), self._names)

    def _tokens(self, text: str) -> list[str]:
        return self._layout.tokens(text[:LONGEST_REMARK])
