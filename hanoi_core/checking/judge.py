"""Playing through one solution, in one pass and in constant memory."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf

from hanoi_core.board import Board
from hanoi_core.checking.mistakes import Mistake
from hanoi_core.checking.naming import Names
from hanoi_core.checking.verdict import Verdict
from hanoi_core.errors import HanoiError
from hanoi_core.phrases import say
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.output import OutputMove
from hanoi_core.solving.four_pegs import has_known_distance
from hanoi_core.solving.shortest import best_move, distance

BATCH_MOVES = 2_048
"""Moves per batch. A batch is searched for a wasted move only if the distance shows one."""


class TooManyMovesError(HanoiError):
    """The solution is longer than the caller will judge."""


def known_par(puzzle: Puzzle) -> int | None:
    """The puzzle's par, or None if that needs a search and the puzzle is too large for one."""
    return puzzle.par if puzzle.start.is_tower or has_known_distance(puzzle.start) else None


class Judge:
    """Plays moves until one is illegal.

    A tower may be free to end on any peg, so the first wasted move is kept for each goal.
    """

    def __init__(self, start: Board, goals: Sequence[Board], names: Names) -> None:
        self._start = self._board = start
        self._names = names
        self._played = 0
        self._first_wasted: dict[Board, tuple[int, OutputMove, Board] | None] = dict.fromkeys(goals)
        self._complete_after: dict[Board, int] = {}

    def verdict(self, moves: Iterator[OutputMove], most_moves: int | None = None) -> Verdict:
        """Play the moves, of which there must be at least one."""
        batch = list(islice(moves, BATCH_MOVES))
        first = batch[0]
        while batch:
            illegal = self._play_batch(batch)
            last = illegal or batch[-1]
            if most_moves is not None and self._played > most_moves:
                raise TooManyMovesError(say("That is more than {most} moves.", most=most_moves))
            batch = [] if illegal else list(islice(moves, BATCH_MOVES))
        goal = self._goal()
        wasted = self._first_wasted[goal]
        return Verdict(
            puzzle=Puzzle(self._start, goal),
            par=known_par(Puzzle(self._start, goal)),
            moves=self._played,
            board=self._board,
            first_wasted=wasted and self._mistake(*wasted, goal, is_legal=True),
            illegal=illegal
            and self._mistake(self._played + 1, illegal, self._board, goal, is_legal=False),
            names=tuple(self._names.of_pegs.items()),
            first_move=first,
            last_line=last.line,
            complete_after=self._complete_after.get(goal),
        )

    def _goal(self) -> Board:
        """The goal that was reached, or else the one that the moves headed for the longest."""

        def rank(goal: Board) -> tuple[bool, bool, float]:
            wasted = self._first_wasted[goal]
            first_wasted_move = wasted[0] if wasted else inf
            return goal == self._board, goal in self._complete_after, first_wasted_move

        return max(reversed(self._first_wasted), key=rank)  # the last peg wins a tie

    def _play_batch(self, batch: Sequence[OutputMove]) -> OutputMove | None:
        """Play a batch of moves. Returns the illegal one, if there is one."""
        before, legal = self._board, self._play(batch)
        for goal, wasted in self._first_wasted.items():
            if not wasted and has_known_distance(before):
                self._first_wasted[goal] = self._find_wasted(before, goal, batch[:legal])
        self._played += legal
        return batch[legal] if legal < len(batch) else None

    def _play(self, batch: Sequence[OutputMove]) -> int:
        """Play up to an illegal move, and return how many were legal. A faster `Board.play`."""
        rules, discs, pegs = self._board.rules, self._board.discs, self._names.pegs
        floor = discs + 1  # under each pile, and larger than any disc
        piles = {peg: [floor, *self._board.pile(peg)] for peg in rules.pegs}
        routes = {
            (a, b): (piles[source], piles[target])
            for a, source in pegs.items()
            for b, target in pegs.items()
            if (source, target) in rules.routes
        }
        legal, numbers = 0, [None, *self._names.disc_numbers]
        for _, _, disc, a, b in batch:
            if not (route := routes.get((a, b))):
                break
            source_pile, target_pile = route
            top = source_pile[-1]
            if top >= target_pile[-1] or (disc and int(disc) != numbers[top]):
                break
            target_pile.append(source_pile.pop())
            legal += 1
            if len(target_pile) > discs:
                tower = Board.tower(discs, pegs[b], rules)
                self._complete_after.setdefault(tower, self._played + legal)
        pegs_of_discs = {disc: peg for peg, pile in piles.items() for disc in pile}
        self._board = Board("".join(pegs_of_discs[disc] for disc in range(1, floor)), rules)
        return legal

    def _find_wasted(
        self, before: Board, goal: Board, moves: Sequence[OutputMove]
    ) -> tuple[int, OutputMove, Board] | None:
        """The first wasted move: its number, the move, and the board before it.

        No move gains more than one step, so a lost step is never won back and binary search works.
        """
        left = distance(before, goal)
        if distance(self._board, goal) == left - len(moves):
            return None
        pegs = self._names.pegs
        boards = before.boards_after((pegs[move.source], pegs[move.target]) for move in moves)
        k = bisect_left(
            range(len(boards)), True, key=lambda n: distance(boards[n], goal) > left - n
        )
        return self._played + k, moves[k - 1], boards[k - 1]

    def _mistake(
        self, number: int, move: OutputMove, board: Board, goal: Board, *, is_legal: bool
    ) -> Mistake:
        pegs = self._names.pegs
        best = best_move(board, goal) if has_known_distance(board) else None
        top = board.top(pegs[move.source]) if move.source in pegs else None
        return Mistake(
            move=number,
            route=(pegs.get(move.source, move.source), pegs.get(move.target, move.target)),
            board=board,
            written=move,
            best=best and best.route,
            top_disc=top and self._names.disc_numbers[top - 1],
            stray_peg=next((name for name in (move.source, move.target) if name not in pegs), None),
            names=tuple(self._names.of_pegs.items()),
            is_legal=is_legal,
        )
