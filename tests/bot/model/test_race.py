import pytest

from bot.model.game import Mode
from bot.model.race import Race, RaceOverError
from hanoi_core import HanoiError
from tests.bot.people import ANN, BOB, MODERATOR, NOW, PUZZLE, TODAY, after, later, next_door

RACE = Race.invite(9, ANN, PUZZLE, scrambled=False)
DAILY = Race.of_the_day(TODAY)


def test_a_race_is_open_for_a_day():
    RACE.check_is_open(after(days=1, seconds=-1))
    with pytest.raises(RaceOverError):
        RACE.check_is_open(after(days=1))


def test_a_race_belongs_to_its_channel():
    assert RACE.is_available_to(BOB)
    assert not RACE.is_available_to(next_door(ANN))


def test_a_daily_puzzle_is_open_everywhere_and_nobody_can_end_it():
    assert DAILY.is_available_to(next_door(ANN))
    assert not DAILY.is_closed(after(days=400))
    with pytest.raises(HanoiError):
        DAILY.end(MODERATOR)


def test_an_attempt_takes_after_its_race():
    game = RACE.attempt(5, BOB)
    assert (game.id, game.starter, game.mode, game.puzzle) == (5, BOB.id, Mode.RACE, PUZZLE)
    assert (game.race_id, game.closes_at, game.scrambled) == (9, after(days=1), False)
    game = DAILY.attempt(6, BOB)
    assert (game.mode, game.day, game.closes_at, game.scrambled) == (Mode.DAILY, TODAY, None, True)


@pytest.mark.parametrize("actor", [ANN, MODERATOR])
def test_its_starter_or_a_moderator_ends_a_race_even_for_a_slower_clock(actor):
    race = RACE.end(actor)
    assert race.closes_at == NOW
    assert race.is_closed(after(seconds=-1))


def test_nobody_else_can_end_a_race():
    with pytest.raises(HanoiError):
        RACE.end(BOB)


def test_ending_a_closed_race_keeps_its_closing_time():
    assert RACE.end(later(ANN, days=2)).closes_at == after(days=1)


def test_a_race_cannot_be_changed_in_place():
    with pytest.raises(AttributeError):
        RACE.was_ended = True
