"""The ids of the buttons of races and the daily puzzle."""

from datetime import date
from typing import Annotated

from bot.chat.custom_ids import CustomId, RowId
from hanoi_core import CLASSIC


class OfRace(CustomId):
    race: RowId


class Join(OfRace): ...


class EndRace(OfRace): ...


class Standings(OfRace): ...


class StandingsPage(OfRace):
    page: Annotated[int, range(2**31)]


class RecentDays(CustomId): ...


class RecentDaysPage(CustomId):
    page: Annotated[int, range(2**31)]


class ReallyEndRace(OfRace): ...


class KeepRacing(OfRace): ...


class NewRace(CustomId):
    rules: str
    discs: Annotated[int, range(1, CLASSIC.play_limit + 1)]
    puzzle: str
    """As it was asked for: `tower`, `scramble` or a code."""


class JoinToday(CustomId): ...


class PlayYesterday(CustomId):
    day: Annotated[int, range(1, date.max.toordinal())]

    @classmethod
    def of(cls, day: date) -> "PlayYesterday":
        return cls(day.toordinal())


class PostHere(CustomId): ...


class StopPosting(CustomId): ...


class SetZone(CustomId):
    zone: str
