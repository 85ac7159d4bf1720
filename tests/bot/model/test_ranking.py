from datetime import timedelta

from bot.model.race import Race
from bot.model.standings import Attempt, Record, everyone, ranked, top_records
from tests.bot.people import ANN, PUZZLE, TODAY


def attempt(player, moves, seconds=None, finished=True):
    return Attempt(player, moves, None if seconds is None else timedelta(seconds=seconds), finished)


def ranking(rows):
    return [(row.rank, row.named) for row in rows]


def test_moves_count_before_time_and_times_are_compared_in_tenths():
    rows = ranked([attempt(1, 8, 1), attempt(2, 7, 9.1), attempt(4, 7, 9.099), attempt(3, 7, 9)])
    assert ranking(rows) == [(1, [4, 3]), (3, [2]), (4, [1])]
    assert rows[0].first.player == 4


def test_a_time_of_zero_is_in_the_first_tenth():
    assert ranking(ranked([attempt(1, 7, 0.099), attempt(2, 7, 0)])) == [(1, [1, 2])]


def test_days_solved_count_before_days_at_par():
    rows = ranked([Record(1, 2, 2), Record(2, 3, 0), Record(3, 3, 1)])
    assert ranking(rows) == [(1, [3]), (2, [2]), (3, [1])]


def test_an_unfinished_attempt_is_listed_only_in_a_race_for_its_player_and_the_starter():
    race = Race.invite(9, ANN, PUZZLE, scrambled=False)
    attempts = [attempt(2, 1, finished=False), attempt(3, 3), attempt(4, 3)]
    finishers = [(1, [3]), (1, [4])]
    for viewer in ANN.id, 2:
        assert ranking(everyone(race, attempts, viewer)) == [*finishers, (None, [2])]
    assert ranking(everyone(race, attempts, 3)) == finishers
    assert ranking(everyone(Race.of_the_day(TODAY), attempts, 2)) == finishers


def test_a_tie_that_just_fits_gets_a_row_each_and_fills_the_leaderboard():
    records = [*(Record(n, 5, 0) for n in range(10)), Record(10, 4, 0)]
    assert ranking(top_records(records, viewer=0)) == [(1, [n]) for n in range(10)]


def test_a_tie_for_the_last_row_shares_it():
    records = [Record(n, 5 if n < 9 else 4, 0) for n in range(11)]
    assert ranking(top_records(records, viewer=0))[9:] == [(10, [9, 10])]
