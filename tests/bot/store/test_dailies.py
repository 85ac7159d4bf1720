from bot.model.daily import DAY
from bot.store import cards, dailies, races, servers
from bot.store.cards import Card
from tests.bot.people import ANN, BOB, CHANNEL, NOW, TODAY, after, in_dm, later
from tests.bot.store.steps import invite

MIDNIGHT = after(hours=12)


async def test_the_first_to_finish_in_a_server_posts_the_days_card(database):
    race = await database.run(races.daily, TODAY)
    assert await database.run(dailies.reserve_card_after_finish, ANN, TODAY) == Card.at(
        ANN, race.id
    )
    assert await database.run(dailies.reserve_card_after_finish, BOB, TODAY) is None


async def test_a_late_finish_or_one_in_a_dm_posts_no_card(database):
    assert await database.run(dailies.reserve_card_after_finish, ANN, TODAY - DAY) is None
    assert await database.run(dailies.reserve_card_after_finish, in_dm(ANN), TODAY) is None


async def test_with_a_schedule_a_card_is_posted_on_request_but_not_by_a_finish(database):
    await database.run(servers.change, ANN, channel=CHANNEL)
    assert await database.run(dailies.reserve_card_after_finish, ANN, TODAY) is None
    assert await database.run(dailies.reserve_card_on_request, ANN)


async def test_a_server_that_goes_back_a_date_gets_no_card_for_it(database):
    await database.run(dailies.reserve_card_on_request, later(ANN, days=1))
    await database.run(servers.change, ANN, zone="America/New_York", channel=CHANNEL)
    assert await database.run(dailies.take_card_to_draw, NOW) is None
    assert await database.run(dailies.reserve_card_on_request, ANN) is None


async def test_a_changed_card_is_drawn_before_a_new_days(database):
    assert await database.run(dailies.next_due_time) is None
    await database.run(servers.change, ANN, channel=CHANNEL)
    assert await database.run(dailies.next_due_time) == MIDNIGHT
    changed = Card.at(ANN, (await invite(database)).id, message=5)
    await database.run(cards.add, changed, NOW)
    assert await database.run(dailies.next_due_time) == NOW
    drawn = [await database.run(dailies.take_card_to_draw, MIDNIGHT) for _ in range(3)]
    new_day = await database.run(races.of_the_day, TODAY + DAY)
    assert drawn == [changed, Card.at(ANN, new_day.id), None]


async def test_choosing_the_same_zone_again_skips_no_card_that_is_due(database):
    await database.run(servers.change, ANN, channel=CHANNEL)
    await database.run(servers.change, later(ANN, hours=12), zone="UTC")
    assert await database.run(dailies.take_card_to_draw, MIDNIGHT)


async def test_a_manager_can_replace_a_card_that_is_gone_but_a_finish_cannot(database):
    card = Card.at(ANN, (await database.run(races.daily, TODAY)).id, message=5)
    await database.run(cards.add, card, None)
    assert await database.run(dailies.reserve_card_on_request, ANN) is None
    await database.run(cards.give_up, card)
    assert await database.run(dailies.reserve_card_after_finish, ANN, TODAY) is None
    assert await database.run(dailies.reserve_card_on_request, ANN) == card._replace(message=None)


async def test_stopping_a_schedule_drops_the_card_that_is_waiting_to_be_posted(database):
    await database.run(servers.change, ANN, channel=CHANNEL)
    await database.run(dailies.reserve_card_on_request, ANN)
    assert (await database.run(dailies.stop_schedule, ANN)).channel is None
    assert await database.run(dailies.take_card_to_draw, MIDNIGHT) is None
