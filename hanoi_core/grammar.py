"""One line of text, split into its moves and whatever stands around them.

The patterns here match shapes, not text: see `tokens`. In them, `#` stands for any number.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hanoi_core.tokens import Token, tokenise


class Written(NamedTuple):
    """A move as it was written: its pegs may be digits or names."""

    source: str
    target: str
    disc: int | None = None
    tag: int | None = None
    """A bare number before the move. Only the whole list tells a step count from a disc."""
    joined_digits: bool = False


class Line(NamedTuple):
    prompt: str = ""
    moves: tuple[Written, ...] = ()
    rest: str = ""
    """Text that is no move."""
    fault: str = ""
    """Why `rest` is a broken move. Without a fault it is mere prose."""
    number: str = ""
    """Set if the line is one number and nothing else."""


def _shape(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("#", "[nNj]"))


_NUMBERING = r"(?:[SM]?#[.)]|S#[:>]?)?"  # 1.   2)   Step 3:
_TAG = r"(?:M?(?P<tag>#)(?::|[,>]?(?=[MDFPJ])|,?(?=n[T>])))?"  # 1:   1 Move   Move 1 from
_DISC = r"(?:M\(?)?(?:DH?:?(?P<disc>#)?+[:,]?[MH]?)?"  # Move disc 1   Disc 1 moves
_ROUTE = r"F*:?(?P<source>[Pn])(?:,?[T>]+:?|(?P<glue>[,:]?))(?P<target>[Pn])(?![T>:])"
_FORMS = [
    _shape(_NUMBERING + form)
    for form in (
        r"M?\((?P<disc>#),(?P<source>[Pn]),(?P<target>[Pn])\)",  # [1, 0, 2]
        r"#,?(?P<disc>#),?(?P<source>P)[,T>]?(?P<target>P)",  # a row: step, disc, from, to
        r"(?P<run>j)(?=[,;.()]*(?:j|#[.)]j|$))",  # 12 13 23
        _TAG + _DISC + r"(?P<run>J)(?![T>:])",  # ac   abacbc
        _TAG + _DISC + _ROUTE,  # A C   1 -> 3   Move disc 1 from A to C
        _TAG + _DISC + r"T:?(?P<target>[Pn]),?F:?(?P<source>[Pn])",  # to C from A
    )
]
_BETWEEN = _shape(r"[,;.()]*")
_PROMPT_END = _shape(r"(?<=[^P]:)|(?=MD)")
_TOTAL = _shape(r"[WH]*H[WH:]*#\.?")

# A line is an attempt at a move if it has only the words of moves, or opens like one, or has a
# piece of one in a clause that does not speak of the puzzle as a whole.
_OPENS_AS_MOVE = _shape(r"(?=.*(?:[PJX]|#.*#))[^WH:]*$|(?:#[.):])?(?:J|PP|nn|M?D#)|#[.:][Pn]$")
_PIECE_OF_MOVE = _shape(r"[PnX][T>][PnX]|F[Pn]|[Pn]>|>P|MD#|J|PP|[^P],P,P$")

_NOT_CONTENT = re.compile(
    r"^\s*(?:```(?![a-d]{2,}\s*$)[a-z+#]*\s*$|[-+>–]\s)"  # a code fence or a bullet
    r"|\x1b\[[0-9;]*m"  # a terminal's colour code
    r"|\b[0-9]+ discs? · [0-9,]+ moves? · page [0-9,]+ of [0-9,]+",  # the heading of our own pages
    re.IGNORECASE,
)


def parse(text: str) -> Line:
    text = _NOT_CONTENT.sub("", unicodedata.normalize("NFKC", text)).strip()
    tokens = [token for token, _ in tokenise(text)]
    shape = "".join([token.kind for token in tokens])

    def offset(index: int) -> int:
        return next(islice(tokenise(text), index, None))[1] if index < len(tokens) else len(text)

    if not shape.strip("(),;"):
        return Line()
    if shape in ("n", "N", "j"):
        return Line(moves=_scan(tokens, shape, 0)[0], rest=text, number=tokens[0].value)
    for start in _starts(shape):
        moves, end = _scan(tokens, shape, start)
        if moves and (end == len(shape) or _TOTAL.fullmatch(shape, end)):
            prompt = text[: offset(start)].strip() if start else ""
            return Line(prompt, moves, text[offset(end) :] if end < len(shape) else "")
    if not _is_attempt(shape):
        return Line(rest=text)
    end = _scan(tokens, shape, 0)[1]
    place = text if len(text) <= 60 else text[offset(end) :]
    return Line(rest=place, fault=_fault(shape[:200], shape[end : end + 200]))


def _starts(shape: str) -> Iterator[int]:
    """Where the moves may start: at once, or after a prompt."""
    yield 0
    for match in islice(_PROMPT_END.finditer(shape), 8):
        prompt, rest = shape[: match.start()], shape[match.start() :]
        if re.search("[WH]", prompt) and not _is_attempt(prompt) and rest.rstrip(".") != "j":
            yield match.start()


def _scan(tokens: Sequence[Token], shape: str, position: int) -> tuple[tuple[Written, ...], int]:
    """The moves that follow one another from here, and where they end."""
    moves: list[Written] = []
    glues: set[str] = set()
    while True:
        position = end = _BETWEEN.match(shape, position).end()  # type: ignore[union-attr]
        if position and shape[position - 1] == "(":
            position -= 1  # it may open a triple
        match = _match(shape, position) or _match(shape, end)
        if not match:
            return tuple(moves), end
        found = {
            name: tokens[match.start(name)] for name, kind in match.groupdict().items() if kind
        }
        if (glue := match.groupdict().get("glue")) is not None:
            glues.add(glue)
        # In `A B C, A B C`, nothing says that the comma does not part the moves.
        if len(glues) > 1 or ("source" in found and found["source"].kind != found["target"].kind):
            return tuple(moves), end
        moves += _written(found)
        position = match.end()


def _match(shape: str, position: int) -> re.Match[str] | None:
    return next(filter(None, (form.match(shape, position) for form in _FORMS)), None)


def _written(found: dict[str, Token]) -> list[Written]:
    disc, tag = (int(found[name].value[:40]) if name in found else None for name in ("disc", "tag"))
    if "run" not in found:
        return [Written(found["source"].value, found["target"].value, disc, tag)]
    kind, pegs = found["run"]
    first, *others = zip(pegs[::2], pegs[1::2], strict=True)
    return [
        Written(*first, disc, tag, joined_digits=kind == "j"),
        *(Written(*route, joined_digits=kind == "j") for route in others),
    ]


def _is_attempt(shape: str) -> bool:
    shape = shape[:200]
    clauses = [clause for clause in shape.split(":") if "H" not in clause]
    return bool(_OPENS_AS_MOVE.match(shape) or any(map(_PIECE_OF_MOVE.search, clauses)))


def _fault(shape: str, rest: str) -> str:
    if re.search("[Pn][T>][Pn][T>][Pn]", shape):
        return "is ambiguous: a chain could be one move or two"
    if rest == "n" and not shape.strip("n,"):
        return "is ambiguous: the odd number out could be a disc, a count or half a move"
    if re.fullmatch("F?[Pn][T>]?", rest):
        return "ends in half a move"
    return "is not a move"
