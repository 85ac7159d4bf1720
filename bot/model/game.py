"""A game as a frozen value, and who may do what to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from math import ceil
from typing import Any, NamedTuple

from bot.model.actor import Actor
from hanoi_core import Board, HanoiError, IllegalMoveError, Move, Puzzle, Route
from hanoi_core.phrases import Text, paragraph, plural, say

MOST_MOVES_PER_GAME = 20_000
LONGEST_SHARED_LIST = 8
TURN_WAIT = timedelta(seconds=60)
DOUBLE_TAP = timedelta(seconds=3)  # an outdated tap this soon after the player's own needs no note
ABANDONED_WHEN_IDLE = timedelta(minutes=30)
ABANDONED_WHEN_OLD = timedelta(days=1)


class Mode(StrEnum):
    TOGETHER = "together"
    TURNS = "turns"
    SOLO = "solo"
    RACE = "race"
    DAILY = "daily"


PRIVATE_MODES = (Mode.SOLO, Mode.RACE, Mode.DAILY)

_PLAY_ANOTHER = say("Start another with `/hanoi play`.")
_WHAT_NEXT = {
    Mode.RACE: say("Start another race with `/hanoi race`."),
    Mode.DAILY: say("`/hanoi daily` has today's puzzle."),
}


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    STOPPED = "stopped"


class Turn(NamedTuple):
    """One tap, or one typed list."""

    player: int | None
    routes: tuple[Route, ...]
    made_at: datetime


class OutdatedError(HanoiError):
    """The game has changed since the player saw it."""

    def __init__(self, game: "Game", actor: Actor) -> None:
        by_self = actor.id == game.changed_by
        race_has_closed = game.is_open and game.is_over(actor.now)
        if race_has_closed:
            why: Text = say("The race is over, so that move did not count.")
        elif game.is_over(actor.now):
            why = paragraph(say("That game is over."), _WHAT_NEXT.get(game.mode, _PLAY_ANOTHER))
        elif by_self:
            why = say(
                "That was an old copy of the board, so nothing changed. It is up to date now."
            )
        elif game.last and (game.last.player, game.last.made_at) == (
            game.changed_by,
            game.active_at,
        ):
            why = say("Someone else moved first, so that did nothing. Here is the new board.")
        else:
            why = say("Someone else took a move back, so that did nothing. Here is the new board.")
        super().__init__(why)
        self.game = game
        is_double_tap = by_self and actor.now - game.active_at < DOUBLE_TAP
        self.needs_a_note = race_has_closed or not is_double_tap
        """False if redrawing the board says all that there is to say."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """Each action returns the next game, or raises HanoiError and changes nothing."""

    id: int
    channel: int
    starter: int | None
    """In a private game, its only player."""
    mode: Mode
    puzzle: Puzzle
    par: int
    scrambled: bool
    """Whether `Play again` should pick a new random puzzle."""
    as_picture: bool
    started_at: datetime
    race_id: int | None = None
    closes_at: datetime | None = None
    day: date | None = None
    """The date of its daily puzzle."""
    has_footnotes: bool = True
    """Someone who plays the daily puzzle often needs none."""

    board: Board
    active_at: datetime
    status: Status = Status.OPEN
    moves: int = 0
    hints: int = 0
    undos: int = 0
    last: Turn | None = None
    has_several_players: bool = False
    """Whether two people have moved."""
    revision: int = 0
    """Rises with every change to the board, undos too, and is written into its buttons."""
    changed_by: int | None = None

    @classmethod
    def begin(
        cls,
        id: int,
        actor: Actor,
        puzzle: Puzzle,
        mode: Mode,
        *,
        scrambled: bool = True,
        as_picture: bool = True,
    ) -> "Game":
        return cls(
            id=id,
            channel=actor.channel,
            starter=actor.id,
            mode=mode,
            puzzle=puzzle,
            par=puzzle.par,
            scrambled=scrambled,
            as_picture=as_picture,
            started_at=actor.now,
            board=puzzle.start,
            active_at=actor.now,
        )

    @property
    def is_open(self) -> bool:
        return self.status is Status.OPEN

    @property
    def is_private(self) -> bool:
        return self.mode in PRIVATE_MODES

    @property
    def allows_help(self) -> bool:
        """Only then may players take hints, undo or type lists."""
        return self.race_id is None

    @property
    def is_given_up_daily(self) -> bool:
        return self.mode is Mode.DAILY and self.status is Status.STOPPED

    def is_available_to(self, actor: Actor) -> bool:
        return actor.id == self.starter if self.is_private else actor.channel == self.channel

    def may_show_hint_on_board(self, actor: Actor) -> bool:
        """Only if nobody else is playing, or is about to. Until a move, the starter is playing."""
        player = self.last.player if self.last else self.starter
        return actor.id == player and not self.has_several_players and self.mode is not Mode.TURNS

    def is_over(self, now: datetime) -> bool:
        """A race's board stays open, as `not finished`, when the race closes."""
        return not self.is_open or (self.closes_at is not None and now >= self.closes_at)

    def check_allows_help(self) -> None:
        if not self.allows_help:
            raise HanoiError(say("Races and the daily puzzle have no hints, undo or typed moves."))

    def play(self, actor: Actor, moves: Sequence[Route | Move], seen: int | None = None) -> "Game":
        """All of the moves or none. `seen` is the revision on which they were chosen."""
        self._check_current(actor, seen)
        has_several_players = self.has_several_players or bool(
            self.last and self.last.player != actor.id
        )
        self._check_length(len(moves), has_several_players)
        self._check_turn(actor)
        board = _play_list(self.board, moves, self.puzzle.goal)
        return self._changed(
            actor,
            board=board,
            moves=self.moves + len(moves),
            last=Turn(actor.id, tuple(move[-2:] for move in moves), actor.now),
            has_several_players=has_several_players,
            status=Status.SOLVED if board == self.puzzle.goal else Status.OPEN,
        )

    def undo(self, actor: Actor, seen: int, before_last: Turn | None) -> "Game":
        self._check_current(actor, seen)
        self.check_allows_help()
        if self.last is None:
            raise HanoiError(say("There is no move to undo."))
        if not (actor.id in (self.last.player, self.starter) or actor.is_moderator):
            raise HanoiError(
                say(
                    "You can undo a move only if you made it, started the game or have Manage "
                    "Messages."
                )
            )
        board = self.board
        for source, target in reversed(self.last.routes):
            board = board.take_back(source, target)
        moves = self.moves - len(self.last.routes)
        return self._changed(
            actor, board=board, moves=moves, undos=self.undos + 1, last=before_last
        )

    def take_hint(self, actor: Actor) -> "Game":
        """Counts a new hint. The revision stays, so nobody's buttons go out of date."""
        self._check_current(actor, None)
        self.check_allows_help()
        return replace(self, hints=self.hints + 1)

    def stop(self, actor: Actor) -> "Game":
        self._check_current(actor, None)
        if self.mode is Mode.RACE:
            raise HanoiError(say("You cannot give up a race. It ends by itself."))
        abandoned = (
            actor.now - self.active_at >= ABANDONED_WHEN_IDLE
            or actor.now - self.started_at >= ABANDONED_WHEN_OLD
        )
        if not (actor.id == self.starter or actor.is_moderator or abandoned):
            raise HanoiError(
                say(
                    "You can stop this game only if you started it or have Manage Messages. Anyone "
                    "can stop it after 30 minutes without a move, or when it is a day old."
                )
            )
        return self._changed(actor, status=Status.STOPPED)

    def _check_current(self, actor: Actor, seen: int | None) -> None:
        if seen not in (None, self.revision) or self.is_over(actor.now):
            raise OutdatedError(self, actor)

    def _check_length(self, moves: int, has_several_players: bool) -> None:
        if self.mode is Mode.TURNS and moves > 1:
            raise HanoiError(say("This game is played in turns, so send one move at a time."))
        if has_several_players and moves > LONGEST_SHARED_LIST:
            raise HanoiError(
                say(
                    "Others are playing too, so a list can have at most {most} moves. Yours has "
                    "{moves}, and none was played.",
                    most=LONGEST_SHARED_LIST,
                    moves=moves,
                )
            )
        if self.moves + moves > MOST_MOVES_PER_GAME:
            raise HanoiError(
                say(
                    "A game can have up to {most} moves. This one has room for {room} more.",
                    most=MOST_MOVES_PER_GAME,
                    room=MOST_MOVES_PER_GAME - self.moves,
                )
            )

    def _check_turn(self, actor: Actor) -> None:
        if self.mode is Mode.TURNS and self.last and self.last.player == actor.id:
            wait = ceil((self.last.made_at + TURN_WAIT - actor.now).total_seconds())
            if wait > 0:
                raise HanoiError(
                    plural(
                        "You made the last move, so it is someone else's turn. If nobody moves, "
                        "you can go again in {n} second.",
                        "You made the last move, so it is someone else's turn. If nobody moves, "
                        "you can go again in {n} seconds.",
                        wait,
                    )
                )

    def _changed(self, actor: Actor, **changes: Any) -> "Game":
        return replace(
            self,
            revision=self.revision + 1,
            changed_by=actor.id,
            active_at=actor.now,
            **changes,
        )


def _play_list(board: Board, moves: Sequence[Route | Move], goal: Board) -> Board:
    for number, move in enumerate(moves, 1):
        try:
            if board == goal:
                raise IllegalMoveError(say("The puzzle is already finished by then."))
            board = board.play(*move[-2:], move.disc if isinstance(move, Move) else None)
        except IllegalMoveError as error:
            if len(moves) == 1:
                raise
            where = say("Move {k} of your list is illegal, so none was played.", k=number)
            raise IllegalMoveError(paragraph(where, error.text)) from None
    return board
