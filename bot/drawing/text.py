"""Boards in monospaced text, narrow enough for a phone."""

from hanoi_core import Board

COLUMNS = 30


def draw(board: Board) -> str:
    """A row for each disc and two more, whatever the position."""
    pegs, discs = board.rules.pegs, board.discs
    # Each disc is two columns wider than the last while that fits, and else one.
    growth = 2 if (2 * discs + 2) * len(pegs) <= COLUMNS else 1
    width = growth * discs + 1
    piles = [[f"{disc:=^{growth * disc + 1}}" for disc in board.pile(peg)] for peg in pegs]
    rows = [
        [pile[level] if level < len(pile) else "|" for pile in piles]
        for level in reversed(range(discs))
    ]
    rows += [["-" * width] * len(pegs), list(pegs)]
    return "\n".join(" ".join(f"{cell:^{width}}" for cell in row).rstrip() for row in rows)
