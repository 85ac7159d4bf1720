"""The bot's own pages of a solution, pasted back in any language.

    4 discs · 15 moves · page 1 of 1      the heading: three counts with dots between them
    Cyclic: Discs may only go ...         perhaps the rules, the start and the goal
    1. disc 1: A → B                      the entries
    Move 5 is marked ◄.                   perhaps a note

A text box may have joined all of it into one line, so the parts are found by their order.
"""

import re

LONGEST_INTRODUCTION = 800  # the heading's end, the rules, and two boards of 64 discs
LONGEST_NOTE = 80  # on each side of the ◄

_DISCS = r"(?:[^\x00-\x7f]{1,3} ?)?(?<!\d)\d{1,2} ?[^\W\d_]{1,12}"  # `4 discs` or `円盤4枚`
_HEADING = rf"{_DISCS} · \d[^·→\n]{{1,50}} · "
_ENTRY = r"(?<![\d,])…?\d[\d,\u00a0\u202f]{0,12}\. [^\W\d]{1,12} \d{1,2}: [A-D] → [A-D]"
_INTRODUCTION = re.compile(rf"{_HEADING}[^→]{{0,{LONGEST_INTRODUCTION}}}?(?={_ENTRY})")
_NOTE = re.compile(
    rf"(?:(?<=→ [A-D])|(?<=→ [A-D] ◄))"  # straight after the last entry
    rf"(?! ◄)[^→◄]{{1,{LONGEST_NOTE}}}◄[^→.。]{{0,{LONGEST_NOTE}}}[.。]"
)


def without_page_text(text: str) -> str:
    """The text without the words around a page's entries. Every line keeps its number.

    >>> without_page_text("1 disc · 1 move · page 1 of 1\\n1. disc 1: A → C")
    '\\n1. disc 1: A → C'
    """
    for pattern in _INTRODUCTION, _NOTE:
        text = pattern.sub(lambda match: "\n" * match[0].count("\n"), text)
    return text
