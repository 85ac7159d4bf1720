"""What a check found. `report` puts it into words."""

from dataclasses import dataclass
from enum import StrEnum

from hanoi_core.board import Board
from hanoi_core.checking.diagnosis import Bug, Cause
from hanoi_core.checking.mistakes import Mistake
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.crashes import Crash
from hanoi_core.reading.output import OutputMove
from hanoi_core.reading.text import Line
from hanoi_core.rules import Rules
from hanoi_core.solving.four_pegs import has_known_distance


class Status(StrEnum):
    """How a check came out. `SOLVED` means that it took more moves than par."""

    OPTIMAL = "optimal"
    SOLVED = "solved"
    UNFINISHED = "unfinished"
    ILLEGAL = "illegal"


@dataclass(frozen=True, kw_only=True)
class Findings:
    """The facts of a verdict."""

    puzzle: Puzzle
    """The start and the goal that the moves were judged by."""
    par: int | None
    """None if finding it needs a search, and the puzzle is too large for one."""
    moves: int
    """How many moves were played: all of them, or those before the illegal one."""
    board: Board
    """The board after those moves."""
    first_wasted: Mistake | None
    illegal: Mistake | None
    names: tuple[tuple[str, str], ...]
    """Each peg, and what the text calls it."""
    first_move: OutputMove
    last_line: int
    """The line number of the last move that was judged."""
    complete_after: int | None
    """The number of moves after which the tower first stood on its goal."""
    is_obvious: bool = True
    """Whether the moves could hardly have been read in another way."""
    crash: Crash | None = None
    passed_over: tuple[Line, ...] = ()
    """The first few lines that were skipped."""
    skipped_count: int = 0
    causes: tuple[Cause, ...] = ()
    """What would explain the moves, the likeliest first."""
    other_rules: Rules | None = None
    """Rules under which these moves are a shortest solution."""
    only_disc_numbers_are_wrong: bool = False
    right_solutions: tuple[int, ...] = ()
    """If the output holds several solutions, the number of discs of each right one."""

    @property
    def solved(self) -> bool:
        return not self.illegal and self.board == self.puzzle.goal

    @property
    def status(self) -> Status:
        if not self.solved:
            return Status.ILLEGAL if self.illegal else Status.UNFINISHED
        return Status.OPTIMAL if self.moves == self.par else Status.SOLVED

    @property
    def bug(self) -> Bug | None:
        """The likeliest cause of a failure."""
        return self.causes[0].bug if self.causes else None

    @property
    def shows_a_known_bug(self) -> bool:
        """Whether a broken version of the textbook recursion prints exactly these moves."""
        return any(cause.program for cause in self.causes)

    @property
    def is_right_so_far(self) -> bool:
        """Whether the moves are the opening of a shortest solution."""
        return not (self.solved or self.first_mistake) and has_known_distance(self.board)

    @property
    def first_mistake(self) -> Mistake | None:
        return self.first_wasted or self.illegal

    @property
    def shows_a_board(self) -> bool:
        """Whether a board helps: the one before the first mistake, or where the moves stopped."""
        if self.bug is Bug.SIZE:
            return False
        return bool(self.first_mistake) or not (self.solved or self.bug is Bug.CRASH)

    @property
    def start(self) -> str | None:
        """The peg that the tower began on, as the text calls it. None for a scramble."""
        start = self.puzzle.start
        return dict(self.names)[start.position[0]] if start.is_tower else None

    @property
    def end(self) -> str | None:
        """The peg that the tower ended on. None unless the whole tower is on a new peg."""
        has_moved = self.board.is_tower and self.board != self.puzzle.start
        return dict(self.names)[self.board.position[0]] if has_moved else None
