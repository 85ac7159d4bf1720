"""Stage 4, classify: what one line is, given the format. The same rules apply to every line.

A line is a move, noise, or doubtful. It is doubtful if it looks like a move and cannot be read as
one. Guessing there could pass a wrong program or blame a right one, so the check refuses instead.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from hanoi_core.errors import UnreadableError
from hanoi_core.phrases import say
from hanoi_core.reading import words
from hanoi_core.reading.boards import FEWEST_PEGS, without_board
from hanoi_core.reading.formats import Format
from hanoi_core.reading.grammar import RawMove
from hanoi_core.reading.skipped import Line
from hanoi_core.reading.tokens import WORDS, is_number, is_symbol, signature
from hanoi_core.reading.typed import TypedReader, plain, unreadable
from hanoi_core.reading.wordings import Wording, move_in

LONGEST_REMARK = 1_000
"""Only this many characters beside the moves are looked at, so a longer text is doubtful."""

LONGEST_PROMPT = 200

MOST_DOUBTFUL_LINES = 1_000
"""A limit, as doubtful lines are kept in memory. Each could be the heading of another solution."""

NOT_A_MOVE = say("It looks like a move, but it is not written like the other moves.")

_AFTER_A_PROMPT = re.compile(r"(?<=[:?：？])|(?<=[^-=]>)")
_ENDS_A_PROMPT = re.compile(r"[:?：？>]\W*$")
_ENDS_A_TITLE = re.compile(r"(?i)^(goal|start|task)\W*$|(\d \w+|= ?\d+)\W*$")  # 3 disks    n=3:
_TITLE_WORD = re.compile(r"(?i)hanoi|sol[uv]|pegs")
_COUNT_FIRST = re.compile(r"(\d{1,9}) ++((?:\d \d ?+){3,}+)")  # 3 1 2 1 3 2 3


class LineReader:
    """Finds the moves in each line. A line that it gives no move for is noise, unless it is put in
    `doubtful`. If a line can be nothing but a broken move, it raises UnreadableError."""

    def __init__(self, found: Format, par: int | None) -> None:
        self.doubtful: list[Line] = []
        """Lines that name a route. Outside a solution they are titles, and do no harm."""
        self.first_move: RawMove | None = None
        self._format, self._par = found, par
        self._typed = TypedReader()
        self._typed_names = {plain(name): name for name in found.names}
        self._token_pattern = found.wordings[0].token_pattern if found.wordings else WORDS
        first_rows = sorted((w.rows[0].line, w.all_routes[0][0]) for w in found.wordings)
        self._start = first_rows[0][1] if first_rows else None  # the peg that the tower starts on

    def read(self, number: int, text: str) -> Iterator[RawMove]:
        line = Line(number, without_board(text))
        for move in self._by_wordings(line) if self._format.wordings else self._by_grammar(line):
            self.first_move = self.first_move or move
            yield move

    def _by_wordings(self, line: Line) -> Iterator[RawMove]:
        wordings, start = self._format.wordings, line.text[:LONGEST_REMARK]
        for wording in wordings:
            if match := wording.pattern.fullmatch(line.text):
                yield move_in(match)
                return
        if any(wording.matches_except_one_peg(start) for wording in wordings):
            raise unreadable(*line, say("It names a peg that the other moves do not."))
        line_signature = signature(WORDS.findall(start))
        if line_signature in self._format.remarks:
            return
        if is_noise := line_signature in self._format.noise:
            wordings = tuple(wording for wording in wordings if wording.is_sentence)
        found = [(match, w) for w in wordings if (match := w.pattern.search(line.text))]
        for match, wording in sorted(found, key=lambda pair: pair[0].start()):
            if self._is_move(line, wording, match):
                yield from self._list(line, wording)
                return
        if is_noise:
            return
        moves = self._as_typed(line.number, line.text)
        if moves and not self._states_the_task(line.text, moves[0]):
            yield from moves
        else:
            self._set_aside(line, line.text)

    def _states_the_task(self, text: str, move: RawMove) -> bool:
        """Whether the line is a title or a summary, such as `Moved from A to C`, and not a move.

        Such a line has words of its own, names no disc, and starts where the tower does.
        """
        own_words = [t for t in WORDS.findall(text) if len(t) > 2 and t not in self._format.names]
        return any(map(str.isalpha, own_words)) and not move.disc and move.source == self._start

    def _is_move(self, line: Line, wording: Wording, match: re.Match[str]) -> bool:
        """Whether a wording that shares its line with other text is a move there."""
        lead = line.text[: match.start()][-LONGEST_PROMPT:]
        tail = line.text[match.end() :][:LONGEST_PROMPT]
        is_list = bool(wording.pattern.search(line.text, match.end()))
        is_numbered = wording.is_sentence and bool(wording.numbers)  # no title says `Move disk 1`
        if is_list or is_numbered or line.number in self._format.move_lines:
            return True
        beside = WORDS.findall(lead)[-1:] + WORDS.findall(tail)[:1]
        if wording.is_bare and any(is_number(t) or t in self._format.names for t in beside):
            return False  # part of a pile, such as `3 2 1`
        has_lead = any(map(str.isalpha, lead))
        if match["source"] != self._start:  # titles and summaries start where the tower does
            return not (wording.is_bare and has_lead and self.first_move)
        if has_lead:
            return not self.first_move and self._is_prompt(lead)
        return self._format.moves != self._par  # as in `A -> C in 7 moves`, after all seven

    def _is_prompt(self, lead: str) -> bool:
        """Whether the text before a move is a prompt, as in `Hanoi, how many? A -> C`, or a title.

        If the words do not tell, it is a prompt when exactly one move is missing. A bug that mixes
        up pegs does not change the number of moves.
        """
        if _ENDS_A_TITLE.search(lead):
            return False
        is_like_a_prompt = _ENDS_A_PROMPT.search(lead) and not _TITLE_WORD.search(lead)
        return bool(is_like_a_prompt) or self._format.moves + 1 == self._par

    def _list(self, line: Line, wording: Wording) -> Iterator[RawMove]:
        """Every move on a line, with nothing between them left unexplained."""
        end = 0
        for match in wording.pattern.finditer(line.text):
            gap = line.text[end : match.start()]
            if moves := self._as_typed(line.number, gap):
                yield from moves
            elif (end and self._pegs_in(gap)) or (self.first_move and self._names_a_route(gap)):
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
        if signature(WORDS.findall(line.text[:LONGEST_REMARK])) in self._format.noise:
            return
        text, has_moves = self._without_opening(line), False
        try:
            for move in self._typed.read(line.number, text):
                if not has_moves and not self._known(move):
                    break
                has_moves = True
                yield move
        except UnreadableError:
            if has_moves:
                raise
        if not has_moves:
            self._set_aside(line, line.text)

    def _without_opening(self, line: Line) -> str:
        """The line without a prompt or a count in front of the first move."""
        text = line.text
        if self.first_move:
            return text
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
        names = self._typed_names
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
        """Note the line as doubtful if `text`, its unread part, looks like a move."""
        if not (len(text) > LONGEST_REMARK or self._looks_like_a_move(text)):
            return
        # A summary starts at the first move's source, and no title starts as the moves do.
        source, tokens = self._names_a_route(text), self._tokens(text)
        is_extra_move = source and self.first_move and source != self.first_move.source
        opens = any(w.opens(tokens) and w.numbers for w in self._format.wordings)
        is_broken_move = opens and self._pegs_in(text)
        if is_extra_move or is_broken_move or len(self.doubtful) >= MOST_DOUBTFUL_LINES:
            raise unreadable(*line, NOT_A_MOVE)
        self.doubtful.append(Line(line.number, line.text[:LONGEST_PROMPT]))

    def _looks_like_a_move(self, text: str) -> bool:
        """Whether it names two pegs, or one with an arrow, or is much like a wording."""
        tokens, pegs = self._tokens(text), self._pegs_in(text)
        if len(pegs) == 2 or len(set(pegs)) == 2 or self._names_a_route(text):
            return True
        if pegs and any(map(words.is_arrow, tokens)):
            return True
        return any(wording.resembles(tokens) for wording in self._format.wordings)

    def _names_a_route(self, text: str) -> str | None:
        """The source, if two pegs have an arrow or `to` between them."""
        source, is_linked = None, False
        for token in self._tokens(text):
            if token in self._format.names:
                if is_linked and token != source:
                    return source
                source, is_linked = token, False
            elif source and (words.is_arrow(token) or token.lower() == "to"):
                is_linked = True
        return None

    def _pegs_in(self, text: str) -> list[str]:
        return [token for token in self._tokens(text) if token in self._format.names]

    def _tokens(self, text: str) -> list[str]:
        return self._token_pattern.findall(text[:LONGEST_REMARK])
