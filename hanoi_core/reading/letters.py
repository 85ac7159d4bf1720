"""The letters of a typed line, and which of them are pegs.

A small `a` is also Spanish for "to". The Cyrillic `в` and `с`, which stand for pegs B and C, are
also Russian for "to" and "from".

One letter is only ever replaced with one other, so that a refusal can find what was typed.
"""

import re
from itertools import islice

_IGNORED = "*_`'\"‘’“”\ufe0f\ufeff\u200b"
_PLAIN = str.maketrans("\u3000", " ", _IGNORED)
_PLAIN |= {wide: wide - ord("！") + ord("!") for wide in range(ord("！"), ord("～") + 1)}
_LATIN = str.maketrans("авс", "abc")
_ONLY_PEGS = re.compile(r"\b[a-dавс]++\b")

_PEG = r"\b[A-Da-dАВСавс0-4]\b"
_NOT_SMALL_CYRILLIC = r"\b[A-Da-dАВС]\b"

# A letter is surely a word after `de`, or before a peg that is written in another way. It is then
# replaced with a word of the same meaning that cannot be a peg.
_SURE_WORDS = [
    (re.compile(rf"(?i)(\b(?:de|desde)\s++(?:{_PEG}|\w\w++)\s++)a(?=\s++\w)"), r"\1à"),
    (re.compile(rf"({_PEG}\s++)a(?=\s++[A-D]\b)"), r"\1à"),
    (re.compile(rf"\bв(?=\s++{_NOT_SMALL_CYRILLIC})"), "к"),
    (re.compile(rf"\bс(?=\s++{_NOT_SMALL_CYRILLIC})"), "з"),
]
_POSSIBLE_WORD = re.compile(r"(?:\s[aAв]|\b[сС])\s")  # a quick test, which most lines fail
_MOVES_IN_WORDS = [  # each gives one more reading
    re.compile(rf"{_PEG}\s++(?P<to>[aв])\s++{_PEG}"),
    re.compile(rf"\b(?P<from>[сС])\s++{_PEG}\s++(?:(?P<to>в)|на|к)\s++{_PEG}"),
]
_WORD_FOR = {"from": "з", "to": "à"}  # Ukrainian and French, for words of one letter


def plain(text: str) -> str:
    """In small letters, without Markdown or quotation marks, and with Latin letters for pegs."""
    return _in_small_latin(_with_sure_words(text))


def readings(line: str) -> list[str]:
    """The `plain` line, and then what it says if such letters are words.

    >>> readings("b a a c a b"), readings("B a A C a B")
    (['b a a c a b', 'b à a c à b'], ['b à a c à b'])
    """
    text = _with_sure_words(line)
    found = [text]
    for move in _MOVES_IN_WORDS if _POSSIBLE_WORD.search(text) else ():
        found.append(move.sub(_with_words, text))
    return list(dict.fromkeys(map(_in_small_latin, found)))


def typed_from(line: str, start: int) -> str:
    """The end of the line, from the place that is `start` in its readings."""
    kept = (index for index, letter in enumerate(line) if letter not in _IGNORED)
    return line[next(islice(kept, start, None), 0) :]


def _with_words(move: re.Match[str]) -> str:
    letters = list(move[0])
    for meaning, letter in move.groupdict().items():
        if letter:
            letters[move.start(meaning) - move.start()] = _WORD_FOR[meaning]
    return "".join(letters)


def _with_sure_words(text: str) -> str:
    text = text.translate(_PLAIN)
    for letter, word in _SURE_WORDS if _POSSIBLE_WORD.search(text) else ():
        text = letter.sub(word, text)
    return text


def _in_small_latin(text: str) -> str:
    text = text.lower()
    return text if text.isascii() else _ONLY_PEGS.sub(lambda pegs: pegs[0].translate(_LATIN), text)
