"""How moves, boards and amounts are written, in chat and in the terminal alike."""

from functools import lru_cache
from itertools import groupby

from hanoi_core.board import Board, Move, PegNames
from hanoi_core.phrases import ENGLISH, Field, Language, Text, plural, say

MOST_DISCS_IN_FULL = 12  # with more discs, a run such as 5 4 3 is written 5–3


def discs_text(discs: int) -> Text:
    """`1 disc`, `4 discs`."""
    return plural("{n} disc", "{n} discs", discs)


def moves_text(moves: int) -> Text:
    """`1 move`, `1,023 moves`."""
    return plural("{n} move", "{n} moves", moves)


def short_number(number: int) -> Field:
    """The number, or a power of two in its place if it would fill a message."""
    bits = number.bit_length()
    if bits <= 128:
        return number
    return f"2^{bits}-1" if number == (1 << bits) - 1 else f"~{'-' * (number < 0)}2^{bits - 1}"


def route_text(source: str, target: str) -> str:
    """`A → C`."""
    return f"{source} → {target}"


@lru_cache(1024)
def move_text(move: Move, language: Language = ENGLISH) -> str:
    """`disc 1: C → A`, which follows the move's number in a move line."""
    return language.write(
        say("disc {disc}: {route}", disc=str(move.disc), route=route_text(*move.route))
    )


def board_line(board: Board, names: PegNames | None = None) -> str:
    """`A: 4 1 · B: 3 · C: 2`, each peg from the bottom up."""
    names = names or {}
    piles = [f"{names.get(peg, peg)}: {_pile_text(board, peg) or '–'}" for peg in board.rules.pegs]
    return " · ".join(piles)


def goal_line(goal: Board) -> Text:
    """The board line of a goal, marked as one."""
    return say("Goal  {board}", board=board_line(goal))


def _pile_text(board: Board, peg: str) -> str:
    if board.discs <= MOST_DISCS_IN_FULL:
        return " ".join(map(str, board.pile(peg)))
    words: list[str] = []
    # Within a run of neighbouring discs, height and size add up to the same number.
    for _, entries in groupby(enumerate(board.pile(peg)), key=sum):
        run = [str(disc) for _, disc in entries]
        words += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return " ".join(words)
