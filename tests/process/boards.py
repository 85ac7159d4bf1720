"""Reading boards off loopback messages."""

import re


def moves(board):
    return int(re.search(r"Moves: ([\d,]+)", board.text)[1].replace(",", ""))


def routes(board):
    return [label for label in board.buttons if "→" in label]
