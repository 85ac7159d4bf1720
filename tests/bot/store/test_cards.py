import pytest

from bot.model.daily import DAY
from bot.store import cards, games, races
from bot.store.cards import Card
from tests.bot.people import ANN, BOB, NOW, OTHER_SERVER, SERVER, TODAY, abroad, after, later
from tests.bot.store.steps import draw_due, finish, invite, join, join_daily, post_card


async def daily_card(database, actor, days_ago=0):
    return await post_card(database, actor, await database.run(races.daily, TODAY - days_ago * DAY))


async def test_a_card_is_found_by_its_race_and_place(database):
    posted = [await daily_card(database, actor, n) for actor in (ANN, abroad(ANN)) for n in (0, 1)]
    await database.run(cards.give_up, posted[0])
    posted[0] = posted[0]._replace(failures=cards.MOST_FAILURES)
    assert [await database.run(cards.find, card.race, card.place) for card in posted] == posted


async def test_a_reserved_card_is_left_to_its_poster_for_a_minute(database):
    card = Card.at(ANN, (await invite(database)).id)
    assert await database.run(cards.reserve, card, NOW)
    assert not await database.run(cards.reserve, card, after(seconds=30))
    assert await database.run(cards.take_due, after(seconds=59)) is None
    assert await database.run(cards.take_due, after(seconds=60)) == card


async def test_a_card_that_was_given_up_is_reserved_again_only_if_it_was_never_posted(database):
    posted = await daily_card(database, ANN)
    unposted = Card.at(abroad(ANN), posted.race)
    await database.run(cards.reserve, unposted, NOW)
    for card in posted, unposted:
        await database.run(cards.give_up, card)
    assert not await database.run(cards.reserve, posted, NOW)
    assert await database.run(cards.find, unposted.race, unposted.place)
    assert await database.run(cards.reserve, unposted, NOW)


async def test_a_later_days_card_counts_only_in_its_own_server(database):
    await daily_card(database, ANN)
    assert await database.run(cards.has_later_day, SERVER, TODAY - DAY)
    assert not await database.run(cards.has_later_day, SERVER, TODAY)
    assert not await database.run(cards.has_later_day, OTHER_SERVER, TODAY - DAY)


async def test_joining_finishing_and_ending_a_race_each_make_its_card_due(database):
    race = await invite(database)
    card = await post_card(database, ANN, race)
    await post_card(database, ANN, await invite(database))
    game = await join(database, BOB, race)
    assert await draw_due(database) == {card}
    await finish(database, BOB, game)
    assert await draw_due(database) == {card}
    await database.run(races.end, ANN, race.id)
    assert await draw_due(database) == {card}


async def test_a_daily_start_marks_its_days_cards_and_a_finish_the_next_days_too(database):
    await join_daily(database, later(ANN, days=-9))
    await join_daily(database, later(abroad(BOB), days=-9))
    _, following, own, _ = [await daily_card(database, ANN, n) for n in range(4)]
    await daily_card(database, abroad(BOB), days_ago=2)
    game = await join_daily(database, later(ANN, days=-2))
    assert await draw_due(database) == {own}
    await finish(database, ANN, game)
    assert await draw_due(database) == {own, following}


async def test_a_first_daily_in_a_server_marks_its_recent_cards(database):
    posted = [await daily_card(database, ANN, n) for n in range(4)]
    await join_daily(database, ANN)
    assert await draw_due(database) == set(posted[:3])


async def test_marking_a_player_marks_their_races_until_a_day_after_they_close(database):
    posted = []
    for actor in later(ANN, hours=-47), later(ANN, hours=-48), BOB:
        race = await invite(database, actor)
        await join(database, actor, race)
        posted.append(await post_card(database, actor, race))
    await database.run(cards.mark_player, ANN.id, NOW)
    assert await draw_due(database) == {posted[0]}


async def test_a_drawing_saves_the_message_and_is_next_due_when_the_race_closes(database):
    race = await invite(database)
    card = Card.at(ANN, race.id)
    await database.run(cards.reserve, card, NOW)
    await database.run(cards.record_failure, card, NOW)
    posted = card._replace(message=5)
    await database.run(cards.record_drawing, posted, race, NOW)
    assert await database.run(cards.take_due, after(hours=23)) is None
    assert await database.run(cards.take_due, race.closes_at) == posted
    await database.run(cards.record_drawing, posted, race, race.closes_at)
    assert await database.run(cards.next_due_time) is None


@pytest.mark.parametrize("is_pressed", [True, False])
async def test_a_press_or_a_change_during_a_drawing_leaves_the_card_due(database, is_pressed):
    race = await invite(database)
    card = await post_card(database, ANN, race)
    if is_pressed:
        await database.run(cards.mark_pressed, card, NOW)
    else:
        await join(database, BOB, race)
    await database.run(cards.record_drawing, card, race, NOW)
    assert await database.run(cards.next_due_time) == NOW + cards.PAUSE


async def test_the_card_that_was_drawn_longest_ago_is_taken_first(database):
    race = await invite(database)
    newer, older = (
        await post_card(database, ANN, race),
        await post_card(database, abroad(ANN), race),
    )
    await database.run(cards.record_drawing, newer, race, after(seconds=1))
    await database.run(cards.record_drawing, older, race, NOW)
    await database.run(cards.mark_race, race.id)
    assert await database.run(cards.next_due_time) == NOW + cards.PAUSE
    assert (await database.run(cards.take_due, after(minutes=1))).place == older.place


async def test_a_move_that_does_not_finish_leaves_the_card_alone(database):
    race = await invite(database)
    game = await join(database, BOB, race)
    await post_card(database, ANN, race)
    await database.run(games.play, BOB, game.id, [("A", "B")])
    assert await draw_due(database) == set()


async def test_a_press_and_a_change_during_one_drawing_do_not_cancel_out(database):
    race = await invite(database)
    card = await post_card(database, ANN, race)
    await database.run(cards.mark_pressed, card, NOW)
    await database.run(cards.mark_race, race.id)
    await database.run(cards.record_drawing, card, race, NOW)
    assert await database.run(cards.next_due_time) == NOW + cards.PAUSE


async def test_a_press_shortens_the_pause_after_failures_but_frees_no_card_that_is_taken(database):
    card = await daily_card(database, ANN)
    await database.run(cards.record_failure, card._replace(failures=8), NOW)
    await database.run(cards.mark_pressed, card, NOW)
    assert await database.run(cards.next_due_time) == NOW + cards.PAUSE
    await database.run(cards.take_due, after(minutes=1))
    await database.run(cards.mark_pressed, card, after(minutes=1))
    assert await database.run(cards.next_due_time) == after(minutes=1) + cards.TAKEN_FOR


async def test_only_the_servers_own_unposted_cards_are_dropped(database):
    posted = await daily_card(database, ANN, days_ago=1)
    race = await database.run(races.daily, TODAY)
    here, elsewhere = Card.at(ANN, race.id), Card.at(abroad(ANN), race.id)
    for card in here, elsewhere:
        await database.run(cards.add, card, NOW)
    await database.run(cards.drop_unposted, SERVER)
    left = [await database.run(cards.find, c.race, c.place) for c in (posted, here, elsewhere)]
    assert left == [posted, None, elsewhere]
