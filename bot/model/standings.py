"""Who stands where. Equals share a rank, and keep the order in which they finished."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from bot.model.actor import Names
from bot.model.race import Race

CARD_ROWS = 5
LEADERBOARD_ROWS = 10
PAGE_ROWS = 25
NAMED_EQUALS = 3  # of players who share a row. The rest are counted.
RECENT_DAYS = 30
TENTH = timedelta(milliseconds=100)  # times are ranked as they are shown


class Attempt(NamedTuple):
    player: int
    moves: int
    time: timedelta | None
    """None in the daily puzzle, where it does not count."""
    finished: bool

    @property
    def score(self) -> tuple[int, int]:
        return self.moves, self.time // TENTH if self.time else 0


class Record(NamedTuple):
    """A player's daily puzzles over some days."""

    player: int
    solved: int
    at_par: int

    @property
    def score(self) -> tuple[int, int]:
        return -self.solved, -self.at_par


E = TypeVar("E", Attempt, Record)


class Row(NamedTuple, Generic[E]):
    """One player, or several with the same score."""

    rank: int | None
    """None for someone who has not finished."""
    entries: Sequence[E]

    @property
    def first(self) -> E:
        return self.entries[0]

    @property
    def named(self) -> list[int]:
        return [entry.player for entry in self.entries[:NAMED_EQUALS]]

    def split(self) -> "list[Row[E]]":
        """A row for each of its players."""
        return [Row(self.rank, [entry]) for entry in self.entries]


class Summary(NamedTuple):
    """What a card shows of a race or a daily puzzle."""

    race: Race
    rows: Sequence[Row[Attempt]]
    names: Names
    joined: int
    finished: int
    yesterdays_winners: Row[Attempt] | None = None


class Standings(NamedTuple):
    """One page of everyone."""

    summary: Summary
    page: int
    has_more: bool
    own_row: Row[Attempt] | None
    """The viewer's, if it is on another page."""
    played_elsewhere: bool
    """Whether the viewer solved this daily puzzle, but is not listed in this server."""


class Leaderboard(NamedTuple):
    today: date
    latest: Summary | None
    """Today's puzzle, or yesterday's while nobody has finished today's."""
    records: Sequence[Row[Record]]
    streaks: Mapping[int, int]
    names: Names


def ranked(entries: Iterable[E]) -> list[Row[E]]:
    """A row for each score, the best first."""
    rows: list[Row[E]] = []
    rank = 1
    for _, equals in groupby(sorted(entries, key=lambda e: e.score), key=lambda e: e.score):
        rows.append(Row(rank, list(equals)))
        rank += len(rows[-1].entries)
    return rows


def everyone(race: Race, attempts: Sequence[Attempt], viewer: int) -> list[Row[Attempt]]:
    """A row for each finish. In a race, those who have not finished are shown to themselves and to
    its starter."""
    rows = [row for equals in ranked(a for a in attempts if a.finished) for row in equals.split()]
    waiting = [a for a in attempts if not a.finished and viewer in (race.starter, a.player)]
    return rows + [Row(None, [attempt]) for attempt in waiting if not race.day]


def top_records(records: Iterable[Record], viewer: int) -> list[Row[Record]]:
    """A row each while there is room, then one for a whole tie, and the viewer's in any case."""
    shown: list[Row[Record]] = []
    for equals in ranked(records):
        rows_left = LEADERBOARD_ROWS - len(shown)
        if len(equals.entries) <= rows_left:
            shown += equals.split()
            continue
        if rows_left > 0:
            shown.append(equals)
        if not any(viewer in row.named for row in shown):
            shown += [row for row in equals.split() if row.first.player == viewer]
    return shown
