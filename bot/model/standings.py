"""Who stands where. Equals share a rank, and keep the order in which they finished."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from bot.model.actor import Names
from bot.model.game import Game
from bot.model.race import Race

CARD_ROWS = 5
LEADERBOARD_ROWS = 10
PAGE_ROWS = 25
NAMED_WINNERS, NAMED_EQUALS = 20, 3  # of players who share a row. The rest are counted.
RECENT_DAYS = 30
TENTH = timedelta(milliseconds=100)  # times are ranked as they are shown


class Attempt(NamedTuple):
    player: int
    moves: int
    time: timedelta | None
    """None in the daily puzzle, where it does not count."""
    finished: bool
    is_late: bool = False
    """Whether the server's places for that day were settled before it."""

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
    """None for someone who has no place: they are late, or have not finished."""
    entries: Sequence[E]

    @property
    def first(self) -> E:
        return self.entries[0]

    @property
    def named(self) -> list[int]:
        are_winners = self.rank == 1 and isinstance(self.first, Attempt)
        most = NAMED_WINNERS if are_winners else NAMED_EQUALS
        return [entry.player for entry in self.entries[:most]]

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
    late: Row[Attempt] | None = None
    server_streak: int = 0


class Standings(NamedTuple):
    """One page of everyone."""

    summary: Summary
    page: int
    has_more: bool
    own_row: Row[Attempt] | None
    """The viewer's, if it is on another page."""
    played_elsewhere: bool
    """Whether the viewer solved today's puzzle, but is not listed in this server."""
    own_game: Game | None = None


class RecentDays(NamedTuple):
    """One page of everyone's records."""

    rows: Sequence[Row[Record]]
    page: int
    has_more: bool
    own_row: Row[Record] | None
    """The viewer's, if it is on another page."""
    streaks: Mapping[int, int]
    names: Names


class OwnRecord(NamedTuple):
    """What a player sees outside a server, where there are no places."""

    today: date
    day: date
    solved_game: Game | None
    """Their game of that day."""
    is_late: bool
    recent: Record
    streak: int
    best_streak: int
    solved_in_all: int


class Leaderboard(NamedTuple):
    today: date
    latest: Summary | None
    """Today's puzzle, or yesterday's while nobody has finished today's."""
    records: Sequence[Row[Record]]
    streaks: Mapping[int, int]
    names: Names
    lists_viewer: bool = True


def ranked(entries: Iterable[E]) -> list[Row[E]]:
    """A row for each score, the best first."""
    rows: list[Row[E]] = []
    rank = 1
    for _, equals in groupby(sorted(entries, key=lambda e: e.score), key=lambda e: e.score):
        rows.append(Row(rank, list(equals)))
        rank += len(rows[-1].entries)
    return rows


def page_of(
    rows: Sequence[Row[E]], page: int, viewer: int
) -> tuple[Sequence[Row[E]], bool, Row[E] | None]:
    """Its rows, whether more follow, and the viewer's row if that is on another page."""
    shown = rows[page * PAGE_ROWS :][:PAGE_ROWS]
    own_row = next((row for row in rows if row.first.player == viewer), None)
    return shown, len(rows) > (page + 1) * PAGE_ROWS, None if own_row in shown else own_row


def places(attempts: Iterable[Attempt]) -> list[Row[Attempt]]:
    return ranked(attempt for attempt in attempts if attempt.finished and not attempt.is_late)


def everyone(race: Race, attempts: Sequence[Attempt], viewer: int) -> list[Row[Attempt]]:
    """A row for each finish. In a race, those who have not finished are shown to themselves and to
    its starter."""
    rows = [row for equals in places(attempts) for row in equals.split()]
    late = [attempt for attempt in attempts if attempt.is_late]
    waiting = [a for a in attempts if not a.finished and viewer in (race.starter, a.player)]
    return rows + [Row(None, [attempt]) for attempt in (late if race.day else waiting)]


def top_records(records: Iterable[Record], viewer: int) -> list[Row[Record]]:
    """A row each while there is room, then one for a whole tie. The viewer always has their own."""
    shown: list[Row[Record]] = []
    has_viewer = False
    for equals in ranked(records):
        own = [row for row in equals.split() if row.first.player == viewer]
        others = [record for record in equals.entries if record.player != viewer]
        rows_left, has_viewer = LEADERBOARD_ROWS - len(shown), has_viewer or bool(own)
        if len(equals.entries) <= rows_left:
            shown += equals.split()
        else:
            shown += [Row(equals.rank, others)] * (rows_left > 0) + own
    return shown if has_viewer else [*shown, Row(None, [Record(viewer, 0, 0)])]
