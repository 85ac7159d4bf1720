"""A game as a frozen value, and who may do what to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from hanoi_core import Board, HanoiError, IllegalMoveError
from hanoi_core.rules import Route

ABANDONED_WHEN_IDLE = timedelta(minutes=30)
ABANDONED_WHEN_OLD = timedelta(days=1)


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    STOPPED = "stopped"


class Actor(NamedTuple):
    """Who is acting, where and when."""

    id: int
    channel: int
    now: datetime
    is_moderator: bool = False


class Turn(NamedTuple):
    """One tap, or one typed list."""

    player: int | None
    routes: tuple[Route, ...]


class OutdatedError(HanoiError):
    """The game has changed since the player saw it."""

    def __init__(self, game: "Game", *, by_self: bool) -> None:
        super().__init__(
            "Someone else got there first, so nothing was changed. The board is up to date now."
            if game.is_open
            else "That game is over. Start another with `/hanoi play`."
        )
        self.game = game
        self.by_self = by_self


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    id: int
    channel: int
    starter: int | None
    par: int
    board: Board
    started_at: datetime
    active_at: datetime
    status: Status = Status.OPEN
    moves: int = 0
    last: Turn | None = None
    revision: int = 0
    """Rises with every change to the board, and is written into its buttons."""
    changed_by: int | None = None
    changed_since: int = 0
    """Every change after this revision was made by `changed_by`."""

    @property
    def is_open(self) -> bool:
        return self.status is Status.OPEN

    @property
    def goal(self) -> Board:
        return Board.tower(self.board.discs, "C")

    def admits(self, actor: Actor) -> bool:
        return actor.channel == self.channel

    def play(self, actor: Actor, moves: Sequence[Route], seen: int | None = None) -> "Game":
        """All of the moves or none. `seen` is the revision on which they were chosen."""
        self._check_current(actor, seen)
        board = self.board
        for number, (source, target) in enumerate(moves, 1):
            try:
                if board == self.goal:
                    raise IllegalMoveError("The puzzle is already finished by then.")
                board = board.play(source, target)
            except IllegalMoveError as error:
                if len(moves) == 1:
                    raise
                raise IllegalMoveError(
                    f"Move {number} of your list is illegal, so none was played. {error}"
                ) from None
        return self._changed(
            actor,
            board=board,
            moves=self.moves + len(moves),
            last=Turn(actor.id, tuple(moves)),
            status=Status.SOLVED if board == self.goal else Status.OPEN,
        )

    def stop(self, actor: Actor) -> "Game":
        abandoned = (
            actor.now - self.active_at >= ABANDONED_WHEN_IDLE
            or actor.now - self.started_at >= ABANDONED_WHEN_OLD
        )
        if not (actor.id == self.starter or actor.is_moderator or abandoned):
            raise HanoiError(
                "Only whoever started this game or someone with Manage Messages can stop it now. "
                "Anyone can once it has been idle for 30 minutes or is a day old."
            )
        return self._changed(actor, status=Status.STOPPED)

    def _check_current(self, actor: Actor, seen: int | None) -> None:
        if seen is None:
            seen = self.revision
        if seen != self.revision or not self.is_open:
            by_self = actor.id == self.changed_by and self.changed_since <= seen < self.revision
            raise OutdatedError(self, by_self=by_self)

    def _changed(self, actor: Actor, **changes: object) -> "Game":
        return replace(
            self,
            revision=self.revision + 1,
            changed_by=actor.id,
            changed_since=self.changed_since if actor.id == self.changed_by else self.revision,
            active_at=actor.now,
            **changes,  # type: ignore[arg-type]
        )
