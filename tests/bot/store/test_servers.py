from bot.model.daily import DAY
from bot.model.schedule import Problem, Schedule
from bot.store import servers
from tests.bot.people import (
    ANN,
    CHANNEL,
    NOW,
    OTHER_CHANNEL,
    OTHER_SERVER,
    SERVER,
    TODAY,
    abroad,
    after,
    in_dm,
)
from tests.bot.store.steps import join_daily

MIDNIGHT = after(hours=12)


async def test_a_change_keeps_the_other_fields_and_the_other_servers(database):
    await database.run(servers.change, abroad(ANN), channel=7)
    await database.run(servers.change, ANN, zone="Pacific/Auckland")
    changed = await database.run(servers.change, ANN, channel=CHANNEL)
    assert changed == Schedule("Pacific/Auckland", CHANNEL)
    assert await database.run(servers.schedule_of, SERVER) == changed
    assert await database.run(servers.schedule_of, OTHER_SERVER) == Schedule(channel=7)
    assert (await database.run(servers.today, ANN)).date == TODAY + DAY
    assert (await database.run(servers.today, in_dm(ANN))).date == TODAY


async def test_a_server_is_due_at_midnight_or_as_its_zone_changes_while_it_has_a_channel(database):
    for change, due in (
        ({"channel": CHANNEL}, MIDNIGHT),
        ({"zone": "Asia/Tokyo"}, NOW),
        ({"channel": None}, None),
    ):
        await database.run(servers.change, ANN, **change)
        assert await database.run(servers.next_due_time) == due


async def test_servers_are_taken_as_their_days_begin_and_once_however_many_they_missed(database):
    await database.run(servers.change, ANN, channel=CHANNEL)
    await database.run(servers.change, abroad(ANN), zone="Asia/Tokyo", channel=7)
    assert await database.run(servers.next_due_time) == NOW
    taken = [await database.run(servers.take_due, after(days=3)) for _ in range(3)]
    assert [due and due.server for due in taken] == [OTHER_SERVER, SERVER, None]
    assert taken[1] == (SERVER, CHANNEL, "en", (TODAY + 3 * DAY, MIDNIGHT + 3 * DAY))


async def test_posting_stops_only_for_the_channel_that_is_still_chosen(database):
    await database.run(servers.change, ANN, channel=CHANNEL)
    for server, channel in (SERVER, OTHER_CHANNEL), (OTHER_SERVER, CHANNEL):
        await database.run(servers.record_post, server, channel, Problem.GONE, NOW)
    assert await database.run(servers.schedule_of, SERVER) == Schedule(channel=CHANNEL)
    await database.run(servers.record_post, SERVER, CHANNEL, Problem.GONE, NOW)
    stopped = await database.run(servers.schedule_of, SERVER)
    assert stopped.channel is None
    assert stopped.problem is Problem.GONE
    assert await database.run(servers.next_due_time) is None


async def test_a_scheduled_card_has_the_language_last_seen_in_its_server(database):
    await database.run(servers.change, ANN, channel=CHANNEL)
    await join_daily(database, ANN._replace(language="de"))
    await join_daily(database, abroad(ANN)._replace(language="fr"))
    assert (await database.run(servers.take_due, MIDNIGHT)).language == "de"
