from unittest.mock import patch

import pytest

from bot.model.game import Mode, Status
from bot.store import endings, games, names
from bot.store.tables import turns
from hanoi_core import HanoiError
from tests.bot.people import (
    ANN,
    BOB,
    CAT,
    MODERATOR,
    NOW,
    SERVER,
    SOLUTION,
    TODAY,
    abroad,
    after,
    in_dm,
    later,
    next_door,
)
from tests.bot.store.steps import finish, invite, join, solve_daily, start

AB, AC, BC = SOLUTION


async def test_a_channel_has_one_shared_game_and_a_solo_game_for_each_player(database):
    solo, shared = await start(database, ANN, Mode.SOLO), await start(database)
    assert await start(database, CAT, Mode.TURNS) == shared
    assert await start(database, ANN, Mode.SOLO) == solo
    assert await database.run(names.at, SERVER, [ANN.id, CAT.id]) == ANN.names
    others = (BOB, Mode.SOLO), (next_door(ANN), Mode.SOLO), (next_door(ANN), Mode.TOGETHER)
    assert len({solo, shared, *[await start(database, *other) for other in others]}) == 5


@pytest.mark.parametrize("mode", [Mode.TOGETHER, Mode.SOLO])
async def test_a_stopped_game_is_kept_and_makes_room_for_another(database, mode):
    stopped = await database.run(games.stop, ANN, (await start(database, ANN, mode)).id)
    assert (await start(database, ANN, mode)).status is Status.OPEN
    assert await database.run(games.load, ANN, stopped.id) == stopped


async def test_a_failed_post_frees_only_its_own_games_place(database):
    lost = await start(database, ANN, replaceable_after=after(minutes=1))
    solo = await start(database, ANN, Mode.SOLO, replaceable_after=after(minutes=1))
    await database.run(games.record_post, ANN, lost.id, seen=False)
    assert await start(database, ANN, Mode.SOLO) == solo
    assert await database.run(games.in_channel, BOB) == lost
    assert (await start(database, BOB)).starter == BOB.id


async def test_a_game_with_a_move_is_never_replaced(database):
    game = await start(database, replaceable_after=NOW)
    game = await database.run(games.play, ANN, game.id, [AB])
    assert await start(database, BOB) == game


async def test_a_game_is_not_loaded_for_someone_who_may_not_play_it(database):
    shared, solo = await start(database), await start(database, ANN, Mode.SOLO)
    for actor, game_id in (next_door(ANN), shared.id), (BOB, solo.id), (ANN, 1):
        with pytest.raises(HanoiError):
            await database.run(games.load, actor, game_id)


async def test_a_private_game_is_not_the_channels_game(database):
    await start(database, ANN, Mode.SOLO)
    await start(database, next_door(ANN))
    with pytest.raises(HanoiError, match="private"):
        await database.run(games.in_channel, ANN)
    with pytest.raises(HanoiError, match="/hanoi play"):
        await database.run(games.in_channel, BOB)


async def test_a_private_game_counts_in_its_channel_while_it_is_open(database):
    await start(database)
    game = await start(database, ANN, Mode.SOLO)
    assert await database.run(games.private_game, later(ANN, days=30))
    for actor in BOB, next_door(ANN):
        assert not await database.run(games.private_game, actor)
    await finish(database, ANN, game)
    assert not await database.run(games.private_game, ANN)


async def test_a_race_board_counts_as_a_private_game_until_the_race_closes(database):
    await join(database, later(ANN, hours=5), await invite(database))
    assert await database.run(games.private_game, later(ANN, hours=23))
    assert not await database.run(games.private_game, later(ANN, days=1))


async def test_an_undo_removes_only_the_last_turn_of_its_own_game(database):
    game, other = await start(database), await start(database, ANN, Mode.SOLO)
    for route in AB, AC, ("B", "A"):
        for each in game, other:
            await database.run(games.play, ANN, each.id, [route])
    await database.run(games.play, ANN, other.id, [AB])
    undone = await database.run(games.undo, ANN, game.id, 3)
    assert undone.last.routes == (AC,)
    assert await database.run(games.load, ANN, game.id) == undone
    assert [turn.routes for turn in await database.run(games.log, game.id)] == [(AB,), (AC,)]
    assert len(await database.run(games.log, other.id)) == 4


async def test_a_name_is_saved_by_changing_a_game_and_not_by_looking_at_it(database):
    game = await start(database)
    await start(database, abroad(MODERATOR))
    await database.run(games.load, BOB, game.id)
    await database.run(games.stop, MODERATOR, game.id)
    assert await database.run(names.at, SERVER, [BOB.id, MODERATOR.id]) == MODERATOR.names


async def test_a_player_with_another_players_name_is_saved_too(database):
    namesake = BOB._replace(name=ANN.name)
    await database.run(games.play, namesake, (await start(database)).id, [AB])
    assert await database.run(names.at, SERVER, [BOB.id]) == namesake.names


async def test_a_name_stays_in_its_server_or_dm(database):
    for actor in ANN, BOB, in_dm(ANN)._replace(name="Secret"), abroad(BOB)._replace(name="Rob"):
        await database.run(names.remember, actor)
    both = [ANN.id, BOB.id, None]
    assert await database.run(names.of, next_door(CAT), both) == ANN.names | BOB.names | CAT.names
    assert await database.run(names.at, in_dm(ANN).place, both) == {ANN.id: "Secret"}
    assert await database.run(names.of, ANN._replace(name="New"), [ANN.id]) == {ANN.id: "New"}


async def test_an_open_game_has_no_ending(database):
    with pytest.raises(HanoiError):
        await database.run(endings.load, ANN, (await start(database)).id)


async def test_an_ending_names_the_busiest_player_first_and_whoever_stopped_the_game(database):
    game = await start(database)
    await database.run(games.play, ANN, game.id, [AB])
    await database.run(games.play, BOB, game.id, [AC, ("B", "A")])
    await database.run(games.stop, MODERATOR, game.id)
    ending = await database.run(endings.load, CAT, game.id)
    assert list(ending.moves_by_player.items()) == [(BOB.id, 2), (ANN.id, 1)]
    assert set(ending.names.values()) == {"Ann", "Bob", "Cat", "Mod"}
    assert (ending.streak, ending.today, ending.rank) == (0, None, None)


async def test_a_daily_ending_has_the_streak(database):
    await solve_daily(database, later(ANN, days=-1))
    ending = await database.run(endings.load, ANN, (await solve_daily(database, ANN)).id)
    assert (ending.streak, ending.today.date, ending.rank) == (2, TODAY, 1)


async def test_a_race_ending_has_the_rank_of_those_who_finished(database):
    race = await invite(database)
    first = await finish(database, ANN, await join(database, ANN, race))
    second = await finish(database, BOB, await join(database, BOB, race), detours=1)
    unfinished = await join(database, CAT, race)
    for actor, game, rank in (ANN, first, 1), (BOB, second, 2), (CAT, unfinished, None):
        assert (await database.run(endings.load, later(actor, days=1), game.id)).rank == rank


async def test_a_start_is_refused_if_the_game_in_its_way_ends_at_that_moment(database):
    slot_was_taken = patch.object(games, "insert_if_new", return_value=False)
    with slot_was_taken, pytest.raises(HanoiError, match="Another game ended"):
        await start(database)


async def test_a_loaded_game_knows_when_its_last_move_was_made(database):
    game = await start(database)
    await database.run(games.play, later(ANN, seconds=5), game.id, SOLUTION[:1])
    assert (await database.run(games.load, ANN, game.id)).last.made_at == later(ANN, seconds=5).now


async def test_a_turn_without_a_time_was_made_long_ago(database):
    game = await start(database)
    await database.run(games.play, ANN, game.id, SOLUTION[:1])
    await database.run(lambda c: c.execute(turns.update().values(made_at=None)))
    [turn] = await database.run(games.log, game.id)
    assert turn.made_at < NOW


async def test_undoing_the_only_turn_leaves_no_last_turn(database):
    game = await database.run(games.play, ANN, (await start(database)).id, SOLUTION[:1])
    assert (await database.run(games.undo, ANN, game.id, game.revision)).last is None
