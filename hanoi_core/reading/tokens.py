"""Cutting a line into tokens: words, numbers and signs.

Each pattern here takes a token at its first try and never goes back, so cutting takes linear time.
"""

import re
from collections.abc import Collection, Sequence

from hanoi_core.reading.words import SHAFT_SIGNS, is_arrow

LONGEST_WORD = 30
"""Longer words are cut in pieces. A peg's name is one word, so it cannot fill a message."""

WORD, NUMBER = "<word>", "<number>"

Signature = tuple[str, ...]

_UP_TO = f"{{1,{LONGEST_WORD}}}"
_NUMBER = r"\d++(?:(?:st|nd|rd|th)\b)?"  # 7    7th
_SIGN = rf"<*+[{SHAFT_SIGNS}]++>*+|<++|>++|\S"  # an arrow or a ruled line is one sign
_CHINESE_OR_JAPANESE = "\u3040-\u30ff\u3400-\u9fff"  # these have no spaces, so each is a word
_KOREAN = "\uac00-\ud7a3"
_KOREAN_SUFFIX = r"에서\b|으로\b|(?<!으)로\b"  # `from` and `to`, which are cut off a peg's name
_KOREAN_WORD = rf"[{_KOREAN}]{_UP_TO}?(?={_KOREAN_SUFFIX}|\b|[^{_KOREAN}])"
_LETTER = rf"[^\W\d_{_CHINESE_OR_JAPANESE}{_KOREAN}]"
_OTHER_WORD = rf"{_LETTER}(?:{_LETTER}|_(?={_LETTER})){{0,{LONGEST_WORD - 1}}}"
_GLUED_CAPITAL = "[A-Z](?=[A-Z][a-z])"  # the C in `to CMove disk`

WORDS = re.compile(f"{_NUMBER}|{_GLUED_CAPITAL}|{_OTHER_WORD}|{_KOREAN_WORD}|{_SIGN}")
"""The usual token pattern. `disk1` is a word and a number."""

LETTERS = re.compile(f"{_NUMBER}|{_SIGN}")
"""For programs that forget their spaces and print `fromAtoC`. Each letter is a word."""


def is_number(token: str) -> bool:
    return token[0].isdecimal()


def is_symbol(token: str) -> bool:
    return not token[0].isalnum()


def outline(tokens: Sequence[str]) -> tuple[str, ...]:
    """The signs, with a mark in place of each word and each number.

    >>> outline(WORDS.findall("disk 1: A -> C"))
    ('<word>', '<number>', ':', '<word>', '->', '<word>')
    """
    return tuple(NUMBER if is_number(t) else t if is_symbol(t) else WORD for t in tokens)


def shape(tokens: Sequence[str], pegs: Collection[str]) -> tuple[str, ...]:
    """The tokens, with one mark in place of each peg and each number."""
    return tuple(NUMBER if token in pegs or is_number(token) else token for token in tokens)


def signature(tokens: Sequence[str], pegs: Collection[str] = ()) -> Signature:
    """What stays the same in the lines of one print, whatever pegs and numbers they show.

    >>> signature(WORDS.findall("Peg A: [3, 2]")) == signature(WORDS.findall("Peg B: []"))
    True
    """
    words = [token for token in tokens if _is_a_word(token) and token not in pegs]
    signs = {t if is_arrow(t) else t[0] for t in tokens if is_symbol(t) and t != ","}
    has_names = any(token.isalpha() and token not in words for token in tokens)
    return *words, *sorted(signs), *([WORD] if has_names else [])


def _is_a_word(token: str) -> bool:
    """One letter may be a peg's name. One Chinese character is a word."""
    return token.isalpha() and (len(token) > 1 or token.lower() == token.upper())
