"""Names for pegs that have an order or a role of their own."""

import re
from collections.abc import Sequence
from itertools import pairwise, permutations

from hanoi_core.rules import Rules

_ORDINALS = [
    {"a", "first", "1st"},
    {"b", "second", "2nd"},
    {"c", "third", "3rd"},
    {"d", "fourth", "4th"},
]
_FIRST = {"left", "source", "src", "start", "beg"}
_MIDDLE = {"middle", "mid", "centre", "center", "auxiliary", "aux", "spare", "temp", "helper"}
_LAST = {"right", "destination", "dest", "dst", "target", "end"}

TYPED_NAMES = frozenset({*"01234"}.union(*_ORDINALS, _FIRST, _MIDDLE, _LAST))
"""What a person may call a peg in a game."""

# Programs use more names than people type: in other languages, and initials.
_ROLES = {
    "first": """from origin begin initial one origen origem inicio izquierda esquerda gauche départ
        depart origine links anfang quelle 左 시작 s o f i l""",
    "middle": """via using through buffer extra tmp help intermediate temporary auxilary two
        auxiliar centro medio meio milieu auxiliaire intermédiaire mitte hilf ablage 中 中间 中央
        보조 a h m t v c""",
    "last": """to goal final finish des three destino derecha direita droite arrivée arrivee rechts
        ende ziel 右 목적지 d t r e z f g""",
}
_ROLE_NAMES = {
    "first": {*_ROLES["first"].split(), *_FIRST},
    "middle": {*_ROLES["middle"].split(), *_MIDDLE},
    "last": {*_ROLES["last"].split(), *_LAST},
}
_ROMAN = ["I", "II", "III", "IV"]


def is_usual_name(token: str) -> bool:
    """Whether this word looks like a peg's name, wherever it stands."""
    is_capital = len(token) == 1 and token.isupper()
    has_role = token not in ("from", "to") and bool(_roles(token))
    return is_capital or has_role or token.lower() in TYPED_NAMES or token in _ROMAN


def usual_pegs(mentions: Sequence[str], rules: Rules) -> dict[str, str]:
    """The peg for each mention that is a typed name. Digits count from 1, unless they show a 0.

    >>> usual_pegs(["0", "2", "middle", "X"], Rules.of("classic"))
    {'0': 'A', '2': 'C', 'middle': 'B'}
    """
    pegs = rules.pegs
    first_digit = 0 if mentions.count("0") > mentions.count(str(len(pegs))) else 1
    meanings = {str(digit): peg for digit, peg in enumerate(pegs, first_digit)}
    for names, peg in zip(_ORDINALS, pegs, strict=False):
        meanings |= dict.fromkeys(names, peg)
    meanings |= dict.fromkeys(_FIRST, pegs[0]) | dict.fromkeys(_LAST, pegs[-1])
    if len(pegs) == 3:
        meanings |= dict.fromkeys(_MIDDLE, pegs[1])
    used = dict.fromkeys(mentions)
    return {name: meanings[name.lower()] for name in used if name.lower() in meanings}


def ordered_pegs(names: Sequence[str], rules: Rules) -> dict[str, str] | None:
    """The peg for each name, if the names have a clear order or clear roles.

    >>> ordered_pegs(["D", "S", "A"], Rules.of("classic"))
    {'S': 'A', 'A': 'B', 'D': 'C'}
    """
    pegs, in_order = rules.pegs, sorted(names)
    if len(names) == len(pegs) and (_count_up(in_order) or in_order == _ROMAN[: len(pegs)]):
        return dict(zip(in_order, pegs, strict=True))
    role_of = dict.fromkeys(pegs, "middle") | {pegs[0]: "first", pegs[-1]: "last"}
    fitting = [
        order
        for order in permutations(pegs, len(names))
        if all(role_of[peg] in _roles(name) for name, peg in zip(in_order, order, strict=True))
    ]
    # Two spare pegs may change places. Any other choice means that the roles are not clear.
    if len({tuple(map(role_of.get, order)) for order in fitting}) != 1:
        return None
    return dict(sorted(zip(in_order, fitting[0], strict=True), key=lambda pair: pair[1]))


def _count_up(names: Sequence[str]) -> bool:
    """Whether only their last characters differ, and follow each other: X Y Z, or t1 t2 t3."""
    return all(b == a[:-1] + chr(ord(a[-1]) + 1) for a, b in pairwise(names))


def _roles(name: str) -> set[str]:
    """`from_rod`, `auxPeg` and `aux2` have the role of their first word."""
    word = re.split(r"_|\d$|(?<=[a-z])(?=[A-Z])", name)[0].lower()
    return {role for role, names in _ROLE_NAMES.items() if word in names}
