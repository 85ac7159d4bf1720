import pytest

from bot.model.daily import DAY
from bot.model.race import RaceOverError
from bot.store import games, names, races
from hanoi_core import HanoiError, Puzzle
from tests.bot.people import (
    ANN,
    BOB,
    CAT,
    NOW,
    PUZZLE,
    SERVER,
    TODAY,
    abroad,
    after,
    later,
    next_door,
)
from tests.bot.store.steps import finish, invite, join, join_daily, post_card, solve_daily


async def is_spoiler(database, actor, puzzle):
    return await database.run(races.is_in_play, actor, puzzle)


async def test_a_race_is_loaded_only_in_its_channel(database):
    race = await invite(database)
    for actor, race_id in (next_door(ANN), race.id), (ANN, 1):
        with pytest.raises(HanoiError):
            await database.run(races.load, actor, race_id)


async def test_a_closed_race_gives_back_old_attempts_but_no_new_one(database):
    race = await invite(database)
    game = await join(database, ANN, race)
    assert await join(database, later(ANN, days=1), race) == game
    with pytest.raises(RaceOverError):
        await join(database, later(BOB, days=1), race)


async def test_a_daily_attempt_follows_its_player_and_their_name_is_saved_in_each_server(database):
    game = await join_daily(database, abroad(ANN))
    assert await join_daily(database, ANN) == game
    assert await database.run(names.at, SERVER, [ANN.id]) == ANN.names


async def test_an_old_daily_leads_to_todays_unless_it_was_left_half_done(database):
    half_done = await join_daily(database, later(ANN, days=-1))
    await solve_daily(database, later(BOB, days=-1))
    old = await database.run(races.of_the_day, TODAY - DAY)
    assert await join(database, ANN, old) == half_done
    for actor in BOB, CAT:
        assert (await join(database, actor, old)).day == TODAY


async def test_ending_a_race_closes_it_and_its_boards_and_no_others(database):
    ended, other = await invite(database), await invite(database)
    for race in ended, other:
        await join(database, BOB, race)
    await database.run(races.end, ANN, ended.id)
    assert await database.run(races.by_id, ended.id) == ended.end(ANN)
    assert await database.run(races.by_id, other.id) == other
    for race, closes_at in (ended, NOW), (other, after(days=1)):
        assert (await database.run(games.attempt, BOB.id, race.id)).closes_at == closes_at


async def test_a_race_is_ended_without_asking_only_if_nobody_is_racing(database):
    race = await invite(database)
    await join(database, CAT, await invite(database))
    game = await join(database, BOB, race)
    assert await database.run(races.end_unless_racing, ANN, race.id) == 1
    assert not (await database.run(races.by_id, race.id)).was_ended
    with pytest.raises(HanoiError):
        await database.run(races.end_unless_racing, BOB, race.id)
    await finish(database, BOB, game)
    assert await database.run(races.end_unless_racing, ANN, race.id) == 0
    assert (await database.run(races.by_id, race.id)).was_ended


async def test_nobody_is_racing_in_a_closed_race(database):
    race = await invite(database)
    await join(database, BOB, race)
    assert await database.run(races.end_unless_racing, later(ANN, days=1), race.id) == 0


async def test_an_open_races_puzzle_is_a_spoiler_in_its_channel_and_its_cards_server(database):
    race = await invite(database)
    assert await is_spoiler(database, BOB, PUZZLE)
    await post_card(database, ANN, race)
    await post_card(database, abroad(ANN), await database.run(races.daily, TODAY))
    assert await is_spoiler(database, next_door(BOB), PUZZLE)
    assert not await is_spoiler(database, abroad(BOB), PUZZLE)
    assert not await is_spoiler(database, later(BOB, days=1), PUZZLE)
    for other in Puzzle.tower(3, "classic"), Puzzle.tower(2, "cyclic"):
        assert not await is_spoiler(database, BOB, other)


async def test_a_daily_puzzle_is_a_spoiler_while_its_date_lasts_anywhere(database):
    race = await database.run(races.daily, TODAY)
    assert await is_spoiler(database, later(ANN, days=1, seconds=-1), race.puzzle)
    assert not await is_spoiler(database, later(ANN, days=1), race.puzzle)


async def test_the_three_latest_unfinished_dailies_of_other_days_are_offered(database):
    for days_ago in 5, 4, 3, 2, 0:
        await join_daily(database, later(ANN, days=-days_ago))
    await solve_daily(database, later(ANN, days=-1))
    await join_daily(database, later(BOB, days=-1))
    await join(database, ANN, await invite(database))
    offered = await database.run(races.unfinished_dailies, ANN, TODAY)
    assert [(TODAY - race.day).days for race in offered] == [2, 3, 4]


async def test_a_players_running_races_are_the_open_ones_here_newest_first(database):
    joined = []
    for actor in ANN, ANN, next_door(ANN), later(ANN, days=-1):
        joined.append(await invite(database, actor))
        await join(database, actor, joined[-1])
    assert await database.run(races.running, ANN) == [joined[1], joined[0]]


async def test_a_daily_of_a_later_date_is_joined_as_it_is(database):
    """Its card stays up when a server moves its time zone west."""
    race = await database.run(races.daily, TODAY + DAY)
    assert (await join(database, ANN, race)).day == TODAY + DAY


async def test_only_a_players_first_six_dailies_have_footnotes(database):
    await join_daily(database, BOB)
    await join(database, ANN, await invite(database))
    dailies = [await join_daily(database, later(ANN, days=n)) for n in range(7)]
    assert [game.has_footnotes for game in dailies] == [True] * 6 + [False]
    assert (await join(database, ANN, await invite(database))).has_footnotes
