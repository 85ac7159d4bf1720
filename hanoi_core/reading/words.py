"""The English words and the signs that tell what a part of a move is. All are in small letters."""

import re

FROM = frozenset({"from", "source", "src"})
TO = frozenset({"to", "onto", "on", "into", "target", "destination", "dest", "dst"})
DISC = frozenset({"disc", "disk", "plate", "ring"})
PEG = frozenset(
    {"rod", "peg", "pole", "tower", "stack", "post", "pin", "needle", "column", "stick"}
)

ARROW_SIGNS = "→⇒⇨⟶⟹↦➔➙➜➝➞➡⮕»"
SHAFT_SIGNS = "=~–—−-"  # what stands before the `>` in an arrow such as `-->`

_ARROW = re.compile(f"[{SHAFT_SIGNS}]*>+|[{ARROW_SIGNS}]")
_BACKWARD_ARROW = re.compile(f"<+[{SHAFT_SIGNS}]+|←")


def is_arrow(token: str) -> bool:
    return bool(_ARROW.fullmatch(token))


def is_backward_arrow(token: str) -> bool:
    return bool(_BACKWARD_ARROW.fullmatch(token))
