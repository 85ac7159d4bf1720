"""Typed moves."""

import re

from hanoi_core.errors import UnreadableError, quote
from hanoi_core.rules import Route


def read_moves(text: str) -> list[Route]:
    """Pairs of pegs such as `A C`, `ac`, `A->C` or `1 3`."""
    pegs = re.sub(r"[\s,;>→-]", "", text).upper().translate(str.maketrans("1234", "ABCD"))
    if not re.fullmatch(r"(?:[A-Z]{2})+", pegs):
        raise UnreadableError(f"Cannot read {quote(text)}. Write moves like `A C` or `AC AB`.")
    return list(zip(pegs[::2], pegs[1::2], strict=True))
