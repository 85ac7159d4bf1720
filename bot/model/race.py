"""A race as a frozen value: one puzzle, and a private game for each player.

The daily puzzle is a race that belongs to a day instead of a channel.
"""

from dataclasses import dataclass, replace
from datetime import date, datetime

from bot.model import daily
from bot.model.actor import Actor
from bot.model.game import Game, Mode
from hanoi_core import HanoiError, Puzzle
from hanoi_core.phrases import say


class RaceOverError(HanoiError):
    """It is too late to join."""


@dataclass(frozen=True)
class Race:
    id: int
    puzzle: Puzzle
    par: int
    scrambled: bool = True
    channel: int | None = None
    starter: int | None = None
    closes_at: datetime | None = None
    day: date | None = None
    was_ended: bool = False

    @classmethod
    def invite(cls, id: int, actor: Actor, puzzle: Puzzle, *, scrambled: bool) -> "Race":
        return cls(
            id=id,
            puzzle=puzzle,
            par=puzzle.par,
            scrambled=scrambled,
            channel=actor.channel,
            starter=actor.id,
            closes_at=actor.now + daily.DAY,
        )

    @classmethod
    def of_the_day(cls, day: date) -> "Race":
        """Its id is the day's number, which is far below any of Discord's ids."""
        puzzle = daily.pick_puzzle(day)
        return cls(id=day.toordinal(), puzzle=puzzle, par=puzzle.par, day=day)

    def is_available_to(self, actor: Actor) -> bool:
        return self.channel in (None, actor.channel)

    def is_closed(self, now: datetime) -> bool:
        return self.was_ended or (self.closes_at is not None and now >= self.closes_at)

    def next_change(self, now: datetime) -> datetime | None:
        """When it will close by itself, if it has not yet."""
        return None if self.is_closed(now) else self.closes_at

    def attempt(self, id: int, actor: Actor) -> Game:
        mode = Mode.DAILY if self.day else Mode.RACE
        game = Game.begin(id, actor, self.puzzle, mode, scrambled=self.scrambled)
        return replace(game, race_id=self.id, closes_at=self.closes_at, day=self.day)

    def check_is_open(self, now: datetime) -> None:
        if self.is_closed(now):
            raise RaceOverError(say("That race is over. Start another with `/hanoi race`."))

    def end(self, actor: Actor) -> "Race":
        """Close it now, unless it has closed already. The daily puzzle never closes."""
        if not self.closes_at or not (actor.id == self.starter or actor.is_moderator):
            raise HanoiError(
                say("Only the person who started this race, or a moderator, can end it.")
            )
        return replace(self, closes_at=min(actor.now, self.closes_at), was_ended=True)
