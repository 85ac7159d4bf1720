"""What one PostgreSQL transaction may do while another is open."""

from contextlib import closing

import pytest
from sqlalchemy import create_engine, func, select
from sqlalchemy.exc import OperationalError

from bot.store import cards, games, interactions, privacy, races, servers, tables
from bot.store.database import Database
from tests.bot.people import ANN, BOB, NOW, OTHER_SERVER, SERVER, TODAY, abroad, after
from tests.bot.store.steps import IDS, invite, post_card, start


@pytest.fixture
def database(postgres_url):
    with closing(Database(postgres_url)) as database:
        yield database


@pytest.fixture
def connections(database, postgres_url):
    """The second fails where it would wait for a lock."""
    engine = create_engine(postgres_url.set(drivername="postgresql+psycopg"))
    with engine.connect() as first, engine.connect() as second:
        second.exec_driver_sql("SET lock_timeout = 1")
        yield first, second
    engine.dispose()


async def test_players_join_a_race_side_by_side(database, connections):
    race = await invite(database)
    for connection, actor in zip(connections, (ANN, BOB), strict=True):
        assert races.join(connection, actor, race.id, next(IDS)).starter == actor.id


@pytest.mark.parametrize("end", [races.end, races.end_unless_racing])
async def test_ending_a_race_waits_for_a_player_who_is_joining(database, connections, end):
    race, (first, second) = await invite(database), connections
    races.join(first, BOB, race.id, next(IDS))
    with pytest.raises(OperationalError, match="lock"):
        end(second, ANN, race.id)


async def test_a_races_starter_is_forgotten_while_another_player_joins(database, connections):
    race, (first, second) = await invite(database), connections
    races.join(first, BOB, race.id, next(IDS))
    privacy.forget(second, ANN.id, NOW)
    assert races.by_id(second, race.id).starter is None


async def test_nobody_joins_a_race_while_its_racers_are_counted(database, connections):
    race, (first, second) = await invite(database), connections
    await database.run(races.join, ANN, race.id, next(IDS))
    assert races.end_unless_racing(first, ANN, race.id) == 1
    with pytest.raises(OperationalError, match="lock"):
        races.join(second, BOB, race.id, next(IDS))


async def test_two_copies_of_the_bot_take_different_cards(database, connections):
    race = await invite(database)
    for actor in ANN, abroad(ANN):
        await post_card(database, actor, race)
    assert {cards.take_due(each, NOW).place for each in connections} == {SERVER, OTHER_SERVER}


async def test_a_card_is_found_while_it_is_being_taken(database, connections):
    card, (first, second) = await post_card(database, ANN, await invite(database)), connections
    assert cards.take_due(first, NOW).message == card.message
    assert cards.find(second, card.race, card.place) == card


async def test_two_copies_of_the_bot_take_different_servers(database, connections):
    for actor in ANN, abroad(ANN):
        await database.run(servers.change, actor, channel=actor.channel)
    taken = {servers.take_due(each, after(days=1)).server for each in connections}
    assert taken == {SERVER, OTHER_SERVER}


async def test_a_locked_game_is_refused_without_waiting(database, connections):
    game, (first, second) = await start(database), connections
    games.load(first, ANN, game.id)
    with pytest.raises(OperationalError, match="could not obtain lock"):
        games.load(second, BOB, game.id)


async def test_players_of_a_server_with_a_schedule_start_the_daily_side_by_side(
    database, connections
):
    await database.run(servers.change, ANN, channel=ANN.channel)
    await database.run(races.daily, TODAY)
    for connection, actor in zip(connections, (ANN, BOB), strict=True):
        assert races.join_daily(connection, actor, next(IDS)).starter == actor.id


async def test_two_claims_do_not_wait_to_delete_the_same_old_one(database, connections):
    await database.run(interactions.claim, 1)
    for connection in connections:
        interactions.claim(connection, next(IDS))
    assert connections[1].scalar(select(func.count()).select_from(tables.interactions)) == 2
