from datetime import timedelta

from bot.store import scores, servers, streaks
from tests.bot.people import ANN, BOB, CAT, OTHER_SERVER, SERVER, TODAY, abroad, in_dm, later
from tests.bot.store.steps import finish, invite, join, join_daily, solve_daily


def ranking(rows):
    return [(row.rank, row.named) for row in rows]


async def race_of(database, finishers):
    """Player n takes n seconds."""
    race = await invite(database)
    for n in range(1, finishers + 1):
        player = ANN._replace(id=n, name=f"Player {n}")
        await finish(database, later(player, seconds=n), await join(database, player, race))
    return race


async def test_a_race_card_shows_the_five_best_and_counts_everyone(database):
    await race_of(database, 1)
    race = await race_of(database, 6)
    await join(database, ANN._replace(id=50), race)
    card = await database.run(scores.card, race.id, SERVER)
    assert ranking(card.rows) == [(n, [n]) for n in range(1, 6)]
    assert card.names == {n: f"Player {n}" for n in range(1, 6)}
    assert (card.joined, card.finished, card.yesterdays_winners) == (7, 6, None)
    assert card.rows[0].first.time == timedelta(seconds=1)


async def test_a_daily_card_ignores_time_and_lists_equals_as_they_finished(database):
    slow = await join_daily(database, ANN)
    await solve_daily(database, BOB)
    await finish(database, later(ANN, hours=1), slow)
    await solve_daily(database, abroad(CAT))
    assert ranking((await database.run(scores.card, slow.race_id, SERVER)).rows) == [(1, [2, 1])]
    assert ranking((await database.run(scores.card, slow.race_id, OTHER_SERVER)).rows) == [(1, [3])]


async def test_a_daily_card_names_yesterdays_winners(database):
    await solve_daily(database, later(BOB, days=-1), detours=1)
    await solve_daily(database, later(ANN, days=-1))
    card = await database.run(scores.card, (await solve_daily(database, CAT)).race_id, SERVER)
    assert card.yesterdays_winners.named == [ANN.id]
    assert (card.names[ANN.id], card.names[CAT.id]) == ("Ann", "Cat")


async def test_standings_come_in_pages_with_the_viewers_row_on_each(database):
    race = await race_of(database, 25)
    assert not (await database.run(scores.standings, ANN, race.id)).has_more
    last = ANN._replace(id=26)
    await join(database, last, race)
    first = await database.run(scores.standings, last, race.id)
    assert (len(first.summary.rows), first.has_more, first.own_row.named) == (25, True, [26])
    assert (first.summary.joined, first.summary.finished) == (26, 25)
    second = await database.run(scores.standings, last, race.id, 1)
    assert ranking(second.summary.rows) == [(None, [26])]
    assert (second.page, second.has_more, second.own_row) == (1, False, None)


async def test_standings_tell_a_viewer_who_solved_the_daily_only_elsewhere(database):
    game = await solve_daily(database, abroad(ANN))
    await join_daily(database, abroad(BOB))
    for viewer, expected in (ANN, True), (abroad(ANN), False), (BOB, False), (CAT, False):
        standings = await database.run(scores.standings, viewer, game.race_id)
        assert standings.played_elsewhere == expected


async def test_a_dm_shows_only_the_viewers_results(database):
    await solve_daily(database, in_dm(ANN))
    await solve_daily(database, in_dm(BOB))
    assert await database.run(scores.records, in_dm(ANN), TODAY) == [(ANN.id, 1, 1)]


async def test_records_count_solved_days_and_those_at_par_in_order_of_completion(database):
    await solve_daily(database, later(ANN, days=-1), detours=1)
    await solve_daily(database, later(ANN, hours=1))
    await solve_daily(database, BOB)
    await join_daily(database, CAT)
    await race_of(database, 1)
    records = await database.run(scores.records, CAT, TODAY)
    assert records == [(BOB.id, 1, 1), (ANN.id, 2, 1)]


async def test_the_leaderboard_covers_thirty_days(database):
    await solve_daily(database, later(ANN, days=-29))
    await solve_daily(database, later(BOB, days=-30))
    for actor in ANN, BOB:
        await join_daily(database, actor)
    board = await database.run(scores.leaderboard, BOB)
    assert ranking(board.records) == [(1, [ANN.id]), (None, [BOB.id])]
    assert (board.today, board.latest, board.streaks) == (TODAY, None, {ANN.id: 0, BOB.id: 0})


async def test_tomorrows_puzzle_solved_further_east_does_not_count_yet(database):
    await solve_daily(database, ANN)
    await database.run(servers.change, abroad(ANN), zone="Pacific/Auckland")
    assert (await solve_daily(database, abroad(ANN))).day == TODAY + timedelta(1)
    assert await database.run(scores.records, BOB, TODAY) == [(ANN.id, 1, 1)]
    assert await database.run(scores.records, BOB, TODAY + timedelta(1)) == [(ANN.id, 2, 2)]


async def test_the_leaderboard_shows_yesterday_until_someone_finishes_today(database):
    yesterdays = await solve_daily(database, later(BOB, days=-1))
    todays = await join_daily(database, ANN)
    assert (await database.run(scores.leaderboard, ANN)).latest.race.id == yesterdays.race_id
    await finish(database, ANN, todays)
    assert (await database.run(scores.leaderboard, ANN)).latest.race.id == todays.race_id


async def test_a_streak_counts_only_the_players_own_solved_days(database):
    await solve_daily(database, later(ANN, days=-1))
    await join_daily(database, ANN)
    await solve_daily(database, BOB)
    assert await database.run(streaks.of_players, [ANN.id, CAT.id], TODAY) == {ANN.id: 1, CAT.id: 0}


async def test_racing_in_a_server_does_not_show_it_a_players_daily_results(database):
    await solve_daily(database, in_dm(ANN))
    await join(database, ANN, await invite(database))
    assert await database.run(scores.records, BOB, TODAY) == []


async def test_equals_who_finish_at_one_instant_are_listed_as_they_began(database):
    await solve_daily(database, BOB)
    card = await database.run(scores.card, (await solve_daily(database, ANN)).race_id, SERVER)
    assert ranking(card.rows) == [(1, [BOB.id, ANN.id])]


async def test_equals_are_listed_by_when_they_finished_and_not_by_when_that_was_saved(database):
    for actor in later(ANN, seconds=3), later(BOB, seconds=1), later(CAT, seconds=2):
        game = await solve_daily(database, actor)
    card = await database.run(scores.card, game.race_id, SERVER)
    assert ranking(card.rows) == [(1, [BOB.id, CAT.id, ANN.id])]
