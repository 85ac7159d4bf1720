"""Reading boards off loopback messages."""

import re

from tests.bot.stage import puzzle_on, way_to_goal


def moves(board):
    return int(re.search(r"Moves: ([\d,]+)", board.text)[1].replace(",", ""))


def routes(board):
    return [label for label in board.buttons if "→" in label]


async def finish(user, board, detours=0):
    """Tap the way to the goal. Returns the last tap."""
    for source, target in way_to_goal(puzzle_on(board.text), detours):
        tap = await user.click(board, f"{source} → {target}")
        board = await tap.message()
    return tap
