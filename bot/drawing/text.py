"""Boards in monospaced text, narrow enough for a phone."""

from math import ceil

from hanoi_core import Board

COLUMNS = 31


def draw(board: Board) -> str:
    """A row for each disc and two more, whatever the position."""
    pegs, discs = board.rules.pegs, board.discs
    width = min(2 * discs + 1, (COLUMNS + 1) // len(pegs) - 1)
    piles = [
        [f"{disc:=^{1 + ceil((width - 1) * disc / discs)}}" for disc in board.pile(peg)]
        for peg in pegs
    ]
    rows = [
        [pile[level] if level < len(pile) else "|" for pile in piles]
        for level in reversed(range(discs))
    ]
    rows += [["-" * width] * len(pegs), list(pegs)]
    return "\n".join(" ".join(f"{cell:^{width}}" for cell in row).rstrip() for row in rows)
