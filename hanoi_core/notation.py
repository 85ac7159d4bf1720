"""How moves, boards and amounts are written, in chat and in the terminal alike."""

from itertools import groupby

from hanoi_core.board import Board, Move

LONGHAND_DISCS = 12  # taller boards shorten their runs


def amount(number: int, noun: str) -> str:
    """`1 disc`, `1,023 moves`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def route_text(source: str, target: str) -> str:
    return f"{source} → {target}"


def move_text(move: Move) -> str:
    """`disc 1: C → A`, which follows the move's number in a move line."""
    return f"disc {move.disc}: {route_text(move.source, move.target)}"


def board_line(board: Board) -> str:
    """`A: 4 1 · B: 3 · C: 2`, each peg from the bottom up."""
    return " · ".join(f"{peg}: {_pile_text(board, peg) or '–'}" for peg in board.rules.pegs)


def goal_line(goal: Board) -> str:
    return f"Goal  {board_line(goal)}"


def _pile_text(board: Board, peg: str) -> str:
    words: list[str] = []
    # Within a run of neighbouring discs, height and size add up to the same number.
    for _, entries in groupby(enumerate(board.pile(peg)), key=sum):
        run = [str(disc) for _, disc in entries]
        shorten = board.discs > LONGHAND_DISCS and len(run) > 2
        words += [f"{run[0]}–{run[-1]}"] if shorten else run
    return " ".join(words)
