"""The words that moves are written in.

Each word or sign has a one-character kind, so the shape of a line is a string that a regular
expression can match: `Move disk 1 from rod A to rod C` has the shape `MDnFPTP`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple


class Token(NamedTuple):
    kind: str
    value: str = ""


_WORD = re.compile(
    r"move\ a(?=\ (?:dis[ck]|plate|ring))"  # this `a` is not peg A
    r"|[1-4](?:st|nd|rd|th)|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+(?:\.[0-9]+)?|[a-z]+"
    r"|[-=~–—−]{0,8}>+|[-–—−]+|\.+|\S",
    re.IGNORECASE,
)

_FILLER = (
    "the top topmost is peg rod pole tower stack post pin needle column stick "
    "# * _ ` ' \" ‘ ’ “ ” \ufe0f \ufeff \u200b"
)
_KINDS = {
    "M": "move moving moved take transfer shift put",
    "S": "step",
    "D": "disc disk plate ring",
    "F": "from source src",
    "T": "to onto on into target destination dest dst",
    "H": "discs disks plates rings moves steps hanoi solution number total enter",  # of headings
    ":": ": = ?",
    ",": ", ; | /",
    ";": "& · • then and",
    ".": ". !",
    "(": "( [ {",
    ")": ") ] }",
}
_PEG_NAMES = {
    "A": "a first 1st left",
    "B": "b second 2nd",
    "C": "c third 3rd",
    "D": "d fourth 4th",
    "middle": "middle mid centre center",
    "right": "right",
}
_VOCABULARY = {
    **{word: Token(kind) for kind, words in _KINDS.items() for word in words.split()},
    **{word: Token("P", peg) for peg, words in _PEG_NAMES.items() for word in words.split()},
    **dict.fromkeys(_FILLER.split()),
    "move a": Token("M"),
}
_PATTERNS = {
    "n": r"[0-9]",  # a number that may be a peg
    "j": r"(?:[0-4]{2})+",  # a number, or digit pegs run together
    "N": r"[0-9][0-9,]{1,40}",  # any other number
    "J": r"(?:[a-d]{2})+",  # letter pegs run together
    "X": r"[a-d]*[a-z][a-d]*",  # a peg, or a run of them, with a slip
    ">": r"[-=~–—−]*>+|[-–—−]+|[→⇒⇨⟶⟹↦➔➙➜➝➞➡⮕»]",
}


def tokenise(text: str) -> Iterator[tuple[Token, int]]:
    """Each token that matters, and where it starts."""
    for match in _WORD.finditer(text):
        if token := _classify(match[0]):
            yield token, match.start()


@lru_cache(512)
def _classify(word: str) -> Token | None:
    word = word.lower()
    if word in _VOCABULARY:
        return _VOCABULARY[word]
    kind = next((kind for kind, pattern in _PATTERNS.items() if re.fullmatch(pattern, word)), "W")
    return Token(kind, word.upper().replace(",", ""))
