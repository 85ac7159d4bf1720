from dataclasses import replace
from itertools import cycle, islice

import pytest

from bot.model.game import Game, Mode, OutdatedError, Status, Turn
from hanoi_core import HanoiError, IllegalMoveError, read_moves
from tests.bot.people import (
    ANN,
    BOB,
    CAT,
    MODERATOR,
    NOW,
    PUZZLE,
    SOLUTION,
    after,
    later,
    next_door,
)

AB, AC, BC = SOLUTION
GAME = Game.begin(1, ANN, PUZZLE, Mode.TOGETHER)
IN_TURNS = replace(GAME, mode=Mode.TURNS)
RACING = replace(GAME, mode=Mode.RACE, race_id=9, closes_at=after(hours=1))


def circling(moves):
    """The smallest disc goes round, from B."""
    return list(islice(cycle([("B", "C"), ("C", "A"), ("A", "B")]), moves))


def test_a_new_game_has_nothing_counted():
    assert (GAME.moves, GAME.hints, GAME.undos, GAME.revision) == (0, 0, 0, 0)
    assert (GAME.board, GAME.par, GAME.status) == (PUZZLE.start, 3, Status.OPEN)
    assert GAME.scrambled
    assert GAME.as_picture
    assert GAME.has_footnotes


@pytest.mark.parametrize("mode", Mode)
def test_a_shared_game_belongs_to_its_channel_and_a_private_one_to_its_starter(mode):
    game, is_shared = replace(GAME, mode=mode), mode in (Mode.TOGETHER, Mode.TURNS)
    assert game.is_available_to(BOB) == is_shared
    assert game.is_available_to(next_door(ANN)) != is_shared


def test_a_list_is_one_turn_and_one_revision():
    game = GAME.play(later(BOB, seconds=5), [AB, AC])
    assert (game.moves, game.revision, game.changed_by) == (2, 1, BOB.id)
    assert game.last == Turn(BOB.id, (AB, AC), after(seconds=5))
    assert (game.started_at, game.active_at) == (NOW, after(seconds=5))
    assert not game.is_over(NOW)


def test_reaching_the_goal_ends_the_game():
    game = GAME.play(ANN, list(PUZZLE.solution()))
    assert (game.status, game.last.routes) == (Status.SOLVED, tuple(SOLUTION))
    for action in lambda: game.play(ANN, [("C", "A")]), lambda: game.undo(ANN, 1, None):
        with pytest.raises(OutdatedError):
            action()
    for action in game.stop, game.take_hint:
        with pytest.raises(OutdatedError):
            action(ANN)


@pytest.mark.parametrize(("moves", "number"), [("AB AB", 2), ("AB AC BC CA", 4)])
def test_a_refused_list_says_which_move_is_illegal(moves, number):
    with pytest.raises(IllegalMoveError, match=rf"(?i)move {number}\b"):
        GAME.play(ANN, read_moves(moves))


def test_a_single_illegal_move_is_not_called_a_list():
    with pytest.raises(IllegalMoveError) as refusal:
        GAME.play(ANN, [BC])
    assert "list" not in str(refusal.value)


def test_a_move_that_names_the_wrong_disc_is_illegal():
    with pytest.raises(IllegalMoveError):
        GAME.play(ANN, [next(PUZZLE.solution())._replace(disc=2)])


def test_a_game_has_several_players_from_when_a_second_has_moved():
    game = GAME.play(BOB, [AB]).play(BOB, [BC])
    assert not game.has_several_players
    assert game.play(ANN, [("C", "A")]).play(ANN, [AB]).has_several_players


def test_a_list_is_held_to_eight_moves_only_when_others_play_too():
    game = GAME.play(ANN, [AB])
    assert game.play(ANN, circling(9)).moves == 10
    assert game.play(BOB, circling(8)).moves == 9
    with pytest.raises(HanoiError, match=r"\b8\b"):
        game.play(BOB, circling(9))


def test_a_game_holds_twenty_thousand_moves():
    game = replace(GAME, moves=19_998)
    assert game.play(ANN, [AB, AC]).moves == 20_000
    with pytest.raises(HanoiError, match=r"\b2\b"):
        game.play(ANN, SOLUTION)


def test_a_game_in_turns_takes_no_lists():
    with pytest.raises(HanoiError):
        IN_TURNS.play(ANN, [AB, AC])


def test_in_turns_a_player_goes_again_after_someone_else_or_after_a_minute():
    game = IN_TURNS.play(ANN, [AB])
    assert game.play(BOB, [AC]).play(ANN, [BC]).moves == 3
    assert game.play(later(ANN, seconds=60), [AC]).moves == 2
    with pytest.raises(HanoiError, match=r"\b1 second\b"):
        game.play(later(ANN, seconds=59.9), [AC])


def test_a_race_board_is_over_from_the_moment_that_the_race_closes():
    assert RACING.play(later(ANN, seconds=3599), [AB]).moves == 1
    with pytest.raises(OutdatedError, match="did not count"):
        RACING.play(later(ANN, hours=1), [AB])


def test_a_bystander_cannot_undo():
    with pytest.raises(HanoiError):
        GAME.play(BOB, [AB]).undo(CAT, 1, None)


def test_there_is_nothing_to_undo_before_the_first_move():
    with pytest.raises(HanoiError):
        GAME.undo(ANN, 0, None)


def test_a_race_allows_no_undo_hint_or_giving_up():
    game = RACING.play(ANN, [AB])
    for action in lambda actor: game.undo(actor, 1, None), game.take_hint, game.stop:
        with pytest.raises(HanoiError):
            action(ANN)


@pytest.mark.parametrize("actor", [ANN, MODERATOR, later(BOB, minutes=30)])
def test_a_game_is_stopped_by_its_starter_a_moderator_or_anyone_once_it_is_idle(actor):
    game = GAME.stop(actor)
    assert (game.status, game.changed_by, game.revision) == (Status.STOPPED, actor.id, 1)


def test_a_bystander_cannot_stop_a_busy_game_until_it_is_a_day_old():
    with pytest.raises(HanoiError):
        GAME.stop(later(BOB, minutes=30, seconds=-1))
    busy = GAME.play(later(ANN, days=1, minutes=-1), [AB])
    with pytest.raises(HanoiError):
        busy.stop(later(BOB, days=1, seconds=-1))
    assert busy.stop(later(BOB, days=1)).status is Status.STOPPED


def test_a_hint_is_shown_on_the_board_only_to_someone_who_plays_alone():
    bobs = GAME.play(BOB, [AB])
    for game, allowed in (GAME, [ANN]), (bobs, [BOB]), (bobs.play(ANN, [AC]), []), (IN_TURNS, []):
        assert [actor for actor in (ANN, BOB) if game.may_show_hint_on_board(actor)] == allowed
