"""The grammar of a typed line of moves.

    line      = { separator | move }
    move      = bracketed | page_entry | opening route | joined_digits
    opening   = [ item_number ] { verb | step_number | detail }     `3. Move disk 1`
    route     = from_to | to_from | pair | joined_letters
    from_to   = FROM peg TO peg                                     `from rod A to rod C`
    pair      = [ "from" ] peg link peg                             `A -> C`

A bare pair of letters may be a word, as in `da A para B`. So it cannot stand right beside a move in
words, with nothing but a space between them.

Each production is a method of `Parser`, which either reads its part or leaves the position alone.
None looks more than a few tokens ahead, so a line takes linear time and constant memory.
"""

import re
import unicodedata
from collections.abc import Callable, Container, Iterator
from enum import Enum, auto
from functools import wraps
from typing import NamedTuple, TypeVar

from hanoi_core.reading import words
from hanoi_core.reading.pegs import TYPED_NAMES

T = TypeVar("T")

MOST_OPENING_PARTS = 5  # `1. Move` `disk 1,` `step 2:` and room for two more
MOST_DIGIT_GROUPS = 9  # in an item number such as 1,000,000
MOST_DISC_DIGITS = 9

_WORD = r"から|[へに]|[a-z]++(?=から|[へに])|[^\W\d_]++"  # Japanese has no spaces
_TOKEN = re.compile(rf"\d(?:st|nd|rd|th)\b|\d++|{_WORD}|[{words.SHAFT_SIGNS}]++>*+|>++|\.++|\S")
_VERBS = {"move", "moves", "moving", "moved", "take", "transfer", "shift", "put"}
# As the bot's other languages have them. `letters` replaces those that could also be pegs.
_OTHER_FROM = {"von", "de", "desde", "do", "из", "з"}
_OTHER_TO = {"nach", "zu", "auf", "hacia", "hasta", "à", "vers", "para", "на", "к", "から"}
_LINK_WORDS = (words.FROM | words.TO | _OTHER_FROM | _OTHER_TO) - TYPED_NAMES
_BEFORE_DISC = ("a", "the", "top", "topmost")
_SEPARATORS = {*",;|/&·•!()[]{}.、。", "then", "and"}
_BULLETS = {*"-+>–"}
_END = ""


class RawMove(NamedTuple):
    """A move in its writer's words. `disc` is a number only if a word such as `disk` names it."""

    disc: str | None
    source: str
    target: str


class _Form(Enum):
    """How a route is written."""

    BARE_LETTERS = auto()
    WORDS = auto()
    OTHER = auto()


class _Token(NamedTuple):
    text: str
    start: int
    end: int


def production(method: "Callable[[Parser], T]") -> "Callable[[Parser], T]":
    """If the method finds nothing, the parser goes back to where it was."""

    @wraps(method)
    def attempt(parser: "Parser") -> T:
        position, disc = parser.position, parser.disc
        if not (found := method(parser)):
            parser.position, parser.disc = position, disc
        return found

    return attempt


class Parser:
    """Reads one line, which is in small letters and has no quotation marks.

    >>> list(Parser("1. move disk 1 from a to c, then ab").moves())
    [RawMove(disc='1', source='A', target='C'), RawMove(disc=None, source='A', target='B')]
    """

    def __init__(self, text: str) -> None:
        self._text, self._upcoming = text, _TOKEN.finditer(text)
        self._tokens: list[_Token] = []  # from the start of the current move
        self._previous = _END  # the token before those
        self.position = 0
        self.disc: str | None = None
        self.has_joined_digits = False
        """Whether digits were read as pegs with no space between them, such as `13`."""
        self.is_mixed = False
        """Whether it stopped where a bare pair and a move in words meet."""
        self._form = self._form_before = _Form.OTHER

    def moves(self) -> Iterator[RawMove]:
        """The moves, up to the first thing that is not one."""
        self._skip_line_start()
        while self._peek():
            self._form_before, self._form = self._form, _Form.OTHER
            if not self._accept(_SEPARATORS):
                pegs = self._bracketed() or self._page_entry() or self._opening_and_route()
                if not (pegs := pegs or self._joined_digits()):
                    return
                for i in range(0, len(pegs), 2):
                    yield RawMove(self.disc, _tidy(pegs[i]), _tidy(pegs[i + 1]))
                    self.disc = None
            self._previous = self._tokens[self.position - 1].text
            del self._tokens[: self.position]
            self.position = 0

    def rest(self) -> str:
        """What `moves` could not read."""
        return self._text[self._token(0).start :]

    # Moves. Each gives its pegs, two for every move.

    @production
    def _bracketed(self) -> tuple[str, str] | None:
        """`(1, 3)`, or `[1, 0, 2]` with a number first."""
        if self._previous not in ("(", "["):
            return None
        if self._peek().isdecimal() and self._peek(1) == self._peek(3) == ",":
            self.position += 2
        route = _route(self._peg(), self._accept({","}) and self._peg())
        return route if self._accept({")", "]"}) else None

    @production
    def _page_entry(self) -> tuple[str, str] | None:
        """`5. disco 1: C → A`, as the bot writes it in any language."""
        self._accept({"..."})  # which `…` has become
        if not (self._long_number() and self._accept({"."}) and self._peek().isalpha()):
            return None
        word, disc, colon = self._take(), self._take(), self._take()
        if not (disc.isdecimal() and colon == ":"):
            return None
        self.disc = disc[:MOST_DISC_DIGITS] if word in words.DISC else None
        route = _route(self._peg(), self._accept({"→"}) and self._peg())
        self._accept({"◄"})
        return route

    @production
    def _opening_and_route(self) -> tuple[str, str] | str | None:
        """The longest opening that a route follows: in `Move 1 to 3`, the 1 is a peg."""
        openings = [(self.position, self.disc)]
        if self._item_number():
            openings.append((self.position, self.disc))
        for _ in range(MOST_OPENING_PARTS):
            if not (self._step_number() or self._verb() or self._detail()):
                break
            openings.append((self.position, self.disc))
        for position, disc in reversed(openings):
            self.position, self.disc = position, disc
            if pegs := self._from_to() or self._to_from() or self._pair() or self._joined_letters():
                self._form = _form_of(self._tokens[position : self.position])
                forms = {self._form_before, self._form}
                self.is_mixed = position == 0 and forms == {_Form.BARE_LETTERS, _Form.WORDS}
                return None if self.is_mixed else pegs
        return None

    @production
    def _from_to(self) -> tuple[str, str] | None:
        """`from A to C`, or `source: A, target: C, disk: 1`."""
        if not (source := self._labelled_peg(words.FROM)):
            return None
        self._details()
        route = _route(source, self._labelled_peg(words.TO))
        self._closing_details()
        return route

    @production
    def _to_from(self) -> tuple[str, str] | None:
        """`to C from A`. It must end there, since `to C from A to B` could be two things."""
        if not (target := self._labelled_peg(words.TO)):
            return None
        self._details()
        route = _route(self._labelled_peg(words.FROM), target)
        self._closing_details()
        return route if self._peek() in {*"})|.,;", _END} else None

    @production
    def _pair(self) -> tuple[str, str] | None:
        """`A C`, `von A nach C` or `A -> C (disk 1)`."""
        self._accept({"from", *_OTHER_FROM})
        source = self._peg()
        is_only_move = not self._previous and self._peek() == "," and not self._peek(2)  # `A, C`
        if not (self._accept({","}) if is_only_move else self._link()):
            return None
        route = _route(source, self._peg())
        self._accept({"へ", "に"})
        self._detail_in_brackets()
        return route

    @production
    def _joined_letters(self) -> str | None:
        """`ac` or `abacbc`."""
        letters = self._take()
        return letters if len(letters) % 2 == 0 and not letters.strip("abcd") else None

    @production
    def _joined_digits(self) -> str | None:
        """`13` or `121323`."""
        digits = self._take()
        if len(digits) % 2 or digits.strip("01234"):
            return None
        self.has_joined_digits = True
        return digits

    # Pegs, and what joins them.

    @production
    def _peg(self) -> str | None:
        """`A`, `peg 1` or `the left pole`."""
        self._accept({"the"})
        has_noun = self._accept(words.PEG)
        name = self._accept(TYPED_NAMES)
        if not has_noun:
            self._accept(words.PEG)
        return name

    def _labelled_peg(self, labels: Container[str]) -> str | None:
        if not self._accept(labels):
            return None
        self._accept({":", "="})
        return self._peg()

    @production
    def _link(self) -> bool:
        """An arrow, a dash, `to`, a comma or a space. In `A B, C A`, the comma links nothing."""
        if words.is_arrow(self._peek()) or not self._peek().strip("-–—−"):
            return bool(self._take())
        # After `source`, the word `target` is the other peg. After `A`, it says `to`.
        to = words.TO - TYPED_NAMES if len(self._token(-1).text) > 1 else words.TO
        if self._peek() == "," and self._peek(1) in to:
            self._take()
        if self._accept(to) or self._accept(_OTHER_TO):
            return True
        if self._peek() in (",", ";") and not self._follows_space():
            self._take()
            return not self._follows_space()
        return self._follows_space()

    # What may be said about a move.

    @production
    def _item_number(self) -> bool:
        """`1.`, `2)` or `3:`. At the start of a line, a bare number before a word is one too."""
        if not self._long_number():
            return False
        if self._accept({".", ")", ":"}):
            return True
        self._accept({","})
        return not self._previous and self._peek().isalpha()

    @production
    def _long_number(self) -> bool:
        """`7`, `1,000` or `1 000`."""
        if not self._take().isdecimal():
            return False
        for _ in range(MOST_DIGIT_GROUPS):
            comma = self._peek() == ","
            if not (len(group := self._peek(comma)) == 3 and group.isdecimal()):
                break
            self.position += comma + 1
        return True

    @production
    def _verb(self) -> bool:
        if not self._accept(_VERBS):
            return False
        self._accept({"("})
        return True

    @production
    def _step_number(self) -> bool:
        """`Step 4:` or `Move 3 of 7`. `Move 1 to 3` and `Move 1 3` have none."""
        if not self._accept({"step", "move"}):
            return False
        self._accept({":", "=", "#"})
        if not self._take().isdecimal():
            return False
        if self._peek() in ("of", "/") and self._peek(1).isdecimal():
            self.position += 2
        if self._peek() in words.TO and self._peek(2) not in words.FROM:
            return False
        is_word_next = self._peek().isalpha()
        return bool(self._accept({*":,.)"})) or is_word_next or self._peek() in ("}", _END)

    @production
    def _disc(self) -> bool:
        """`a disc`, `the top ring` or `disk no. 1:`."""
        for word in _BEFORE_DISC:
            self._accept({word})
        if not self._accept(words.DISC):
            return False
        if self._accept({"no", "number"}):
            self._accept({"."})
        self._accept({":", "=", "#"})
        if self._peek().isdecimal():
            number = self._take()[:MOST_DISC_DIGITS]
            self.disc = self.disc or number
        self._accept({*":,.)"})
        return True

    @production
    def _detail(self) -> bool:
        self._accept({",", "("})
        return self._disc() or self._step_number()

    def _details(self) -> None:
        """Read up to two details, and a comma."""
        if self._detail():
            self._detail()
        self._accept({","})

    @production
    def _closing_details(self) -> bool:
        """Details that end a record. Anywhere else they belong to the next move."""
        self._details()
        return self._peek() in {*"})|", _END}

    @production
    def _detail_in_brackets(self) -> bool:
        return self._peek() == "(" and self._detail() and self._token(-1).text == ")"

    def _skip_line_start(self) -> None:
        """A bullet, or `moves =`."""
        if self._peek() in _BULLETS and self._follows_space(1):
            del self._tokens[0]
        elif (self._peek(), self._peek(1)) == ("moves", "="):
            self._tokens.clear()

    # Tokens.

    def _token(self, ahead: int) -> _Token:
        while len(self._tokens) <= self.position + ahead:
            if match := next(self._upcoming, None):
                plain = unicodedata.normalize("NFKC", match[0]).lower()  # as for full-width letters
                self._tokens.append(_Token(plain, *match.span()))
            else:
                self._tokens.append(_Token(_END, len(self._text), len(self._text)))
        return self._tokens[self.position + ahead]

    def _peek(self, ahead: int = 0) -> str:
        return self._token(ahead).text

    def _take(self) -> str:
        text = self._peek()
        self.position += 1
        return text

    def _accept(self, texts: Container[str]) -> str | None:
        return self._take() if self._peek() in texts else None

    def _follows_space(self, ahead: int = 0) -> bool:
        return self._token(ahead - 1).end < self._token(ahead).start


def _form_of(route: list[_Token]) -> _Form:
    texts = [token.text for token in route]
    if not "".join(texts).strip("abcd"):
        return _Form.BARE_LETTERS
    return _Form.OTHER if _LINK_WORDS.isdisjoint(texts) else _Form.WORDS


def _route(source: str | None, target: str | None) -> tuple[str, str] | None:
    """`2 C` is a disc and a peg, not a route."""
    if source and target and source.isdecimal() == target.isdecimal():
        return source, target
    return None


def _tidy(name: str) -> str:
    return name.upper() if len(name) == 1 else name
