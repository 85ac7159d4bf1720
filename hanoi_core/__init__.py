"""The Tower of Hanoi: positions, solvers and notation, with no Discord, database or clock.

These names are the package's interface, together with the modules `notation` and `phrases`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hanoi_core.board import Board, Move
from hanoi_core.errors import HanoiError, IllegalMoveError, UnreadableError, quote
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.numbers import read_move_number
from hanoi_core.reading.puzzles import read_puzzle
from hanoi_core.rules import ADJACENT, CLASSIC, CYCLIC, FOUR_PEGS, RULE_SETS, Route, Rules
from hanoi_core.solving.export import move_lines, plain_lines
from hanoi_core.solving.four_pegs import prepare_tables
from hanoi_core.solving.iterative import solve_iterative
from hanoi_core.solving.recursive import solve_recursive
from hanoi_core.solving.shortest import best_move, distance
from hanoi_core.solving.tower import board_after, check_move_number, move_at, move_count
from hanoi_core.solving.transfer import Step, Transfer
from hanoi_core.stack import Stack, StackEmptyError, StackFullError

if TYPE_CHECKING:
    from hanoi_core.checking.check import check
    from hanoi_core.checking.diagnosis import Bug
    from hanoi_core.checking.findings import Status
    from hanoi_core.checking.judge import TooManyMovesError
    from hanoi_core.checking.mistakes import Mistake
    from hanoi_core.checking.verdict import Verdict
    from hanoi_core.reading.files import decode_lines
    from hanoi_core.reading.typed import read_moves
else:
    # Loading the checker would slow the start of `hanoi solve`, so it waits for its first use.
    _MODULE_OF = {
        "check": "checking.check",
        "Bug": "checking.diagnosis",
        "TooManyMovesError": "checking.judge",
        "Mistake": "checking.mistakes",
        "Status": "checking.findings",
        "Verdict": "checking.verdict",
        "decode_lines": "reading.files",
        "read_moves": "reading.typed",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_MODULE_OF]


__version__ = "0.6.0"

__all__ = [
    "ADJACENT",
    "CLASSIC",
    "CYCLIC",
    "FOUR_PEGS",
    "RULE_SETS",
    "Board",
    "Bug",
    "HanoiError",
    "IllegalMoveError",
    "Mistake",
    "Move",
    "Puzzle",
    "Route",
    "Rules",
    "Stack",
    "StackEmptyError",
    "StackFullError",
    "Status",
    "Step",
    "TooManyMovesError",
    "Transfer",
    "UnreadableError",
    "Verdict",
    "best_move",
    "board_after",
    "check",
    "check_move_number",
    "decode_lines",
    "distance",
    "move_at",
    "move_count",
    "move_lines",
    "plain_lines",
    "prepare_tables",
    "quote",
    "read_move_number",
    "read_moves",
    "read_puzzle",
    "solve_iterative",
    "solve_recursive",
]
