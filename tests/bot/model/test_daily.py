from datetime import UTC, date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.model.daily import DAY, WEEK, Day, Kind, earliest_date, pick_puzzle, streak
from hanoi_core import CLASSIC, FOUR_PEGS, Puzzle
from tests.bot.people import NOW, TODAY, after

MONDAY = date(2026, 3, 2)
DAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]


@pytest.mark.parametrize("weekday", range(7))
def test_each_weekday_draws_a_puzzle_of_its_kind(weekday):
    kind, puzzle = WEEK[weekday], pick_puzzle(MONDAY + weekday * DAY)
    assert (puzzle.rules, len(puzzle.start.position)) == (kind.rules, kind.discs)
    assert kind.fits(puzzle)


@pytest.mark.parametrize("weekday", range(7))
def test_the_manual_lists_each_weekdays_kind(weekday):
    kind, manual = WEEK[weekday], Path(__file__).parents[3] / "docs" / "commands.md"
    rules = kind.rules.name + ", and the largest disc must move twice" * kind.largest_moves_twice
    row = f"| {DAY_NAMES[weekday]} | {rules} | {kind.discs} | {kind.least_par}–{kind.most_par} |"
    assert row in manual.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(("least", "most", "fits"), [(7, 7, True), (8, 9, False), (5, 6, False)])
def test_a_kind_takes_the_pars_from_its_least_to_its_most(least, most, fits):
    assert Kind(CLASSIC, 3, least, most).fits(Puzzle.tower(3, "classic")) == fits


@pytest.mark.parametrize("twice", [False, True])
def test_a_three_peg_kind_says_whether_the_largest_disc_moves_twice(twice):
    kind = Kind(CLASSIC, 3, 1, 7, largest_moves_twice=twice)
    assert kind.fits(Puzzle.from_code("BBA-AAB", "classic")) == twice
    assert kind.fits(Puzzle.tower(3, "classic")) != twice


def test_a_four_peg_kind_does_not_count_the_moves_of_the_largest_disc():
    assert Kind(FOUR_PEGS, 3, 1, 7, largest_moves_twice=True).fits(Puzzle.tower(3, "four-pegs"))


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)]
)
def test_a_streak_is_the_days_in_a_row_up_to_today_or_yesterday(days_ago, length):
    assert streak({TODAY - n * DAY for n in days_ago}, TODAY) == length


def test_a_day_ends_at_the_local_midnight():
    assert Day.at(NOW, ZoneInfo("Europe/Berlin")) == (TODAY, after(hours=11))
    assert Day.at(NOW, ZoneInfo("Pacific/Auckland")) == (TODAY + DAY, after(hours=23))


def test_where_midnight_is_skipped_the_day_ends_as_the_clocks_jump():
    day = Day.at(datetime(2024, 9, 7, 15, tzinfo=UTC), ZoneInfo("America/Santiago"))
    assert day == (date(2024, 9, 7), datetime(2024, 9, 8, 4, tzinfo=UTC))


def test_yesterday_is_still_today_somewhere_until_noon_utc():
    assert (earliest_date(after(seconds=-1)), earliest_date(NOW)) == (TODAY - DAY, TODAY)


def test_saturdays_largest_disc_moves_twice():
    puzzle = pick_puzzle(MONDAY + 5 * DAY)
    assert [move.disc for move in puzzle.solution()].count(len(puzzle.start.position)) == 2
