"""The daily puzzle: a kind for each day of the week, when a day ends, and streaks of days."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from hanoi_core import CLASSIC, FOUR_PEGS, Puzzle, Rules

DAY = timedelta(days=1)
LISTED_FOR = 14 * DAY  # after a player last asked for the daily puzzle in a server
LAST_ZONE = timedelta(hours=-12)  # the last place on earth to start a date is this far from UTC


class Kind(NamedTuple):
    rules: Rules
    discs: int
    least_par: int
    most_par: int
    largest_moves_twice: bool = False

    def fits(self, puzzle: Puzzle) -> bool:
        if not self.least_par <= puzzle.par <= self.most_par:
            return False
        largest = sum(move.disc == self.discs for move in puzzle.solution())
        return not self.rules.is_classic or (largest == 2) == self.largest_moves_twice


# Adjacent rules leave no choice after the first move, and cyclic ones have too few short puzzles.
WEEK = (  # from Monday, which is the easiest
    Kind(CLASSIC, 4, 10, 13),
    Kind(FOUR_PEGS, 5, 11, 13),
    Kind(CLASSIC, 5, 12, 16),
    Kind(CLASSIC, 5, 17, 23),
    Kind(FOUR_PEGS, 7, 19, 24),
    Kind(CLASSIC, 5, 21, 30, largest_moves_twice=True),
    Kind(FOUR_PEGS, 8, 26, 30),
)


def pick_puzzle(day: date) -> Puzzle:
    """A random puzzle of that weekday's kind."""
    kind = WEEK[day.weekday()]
    while not kind.fits(puzzle := Puzzle.shuffled(kind.discs, kind.rules)):
        continue
    return puzzle


def streak(solved: Collection[date], today: date) -> int:
    """Days solved in a row, up to yesterday or later. Further east, it is already tomorrow."""
    runs = _runs(solved).items()
    return max((length for last, length in runs if last >= today - DAY), default=0)


def best_streak(solved: Collection[date]) -> int:
    return max(_runs(solved).values(), default=0)


def _runs(days: Collection[date]) -> dict[date, int]:
    """The length of each unbroken run, by its last day."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.pop(day - DAY, 0) + 1
    return runs


class Day(NamedTuple):
    """A date, in one server's time zone."""

    date: date
    ends_at: datetime

    @classmethod
    def at(cls, now: datetime, zone: tzinfo) -> "Day":
        today = now.astimezone(zone).date()
        return cls(today, end_of(today, zone))


def end_of(day: date, zone: tzinfo) -> datetime:
    """Where daylight saving skips midnight, the day ends as the clocks jump."""
    return datetime.combine(day + DAY, time(), zone).astimezone(UTC)


def earliest_date(now: datetime) -> date:
    """The oldest date that is still today somewhere."""
    return (now + LAST_ZONE).date()
