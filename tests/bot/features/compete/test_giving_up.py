"""Giving up the daily puzzle."""

from tests.bot.features.compete.test_daily import DAY, solve_daily


async def give_up(person, board):
    await person.press(board, board.enabled[0])
    await person.press(board, "Give up")
    await person.press(board, "Really give up")
    return board


async def test_it_asks_first_and_then_shows_the_solution_to_the_player_alone(ann):
    board = await ann.run("daily")
    playing, par = (board.lines, board.labels), board.puzzle.par
    await ann.press(board, "Give up")
    assert "no second try, and this day will not count for your streak" in board.text
    await ann.press(board, "Keep playing")
    assert (board.lines, board.labels) == playing
    await give_up(ann, board)
    assert board.lines[:2] == ["Gave up", "Daily 2026-01-01"]
    assert board.labels == ["Replay", "Best solution", "Play again", "Standings"]
    page = await ann.press(board, "Best solution")
    assert page.refuses(f"{par} moves")
    assert (await ann.press(await ann.press(page, "Watch"), "Share")).refuses("Others can still")
    again = await ann.run("daily")
    assert (again.lines, again.labels) == (board.lines, board.labels)


async def test_it_gives_no_place_and_posts_no_card(ann, bob, draw_cards, posts):
    board = await give_up(ann, await ann.run("daily"))
    await draw_cards()
    assert (posts(), "Place" in board.text, "Solved" in board.text) == ([], False, False)
    result = await solve_daily(bob, detours=1)
    await draw_cards()
    assert "Place so far: 1" in result.text
    assert (ann.name in posts()[0], "1 of 2 finished" in posts()[0]) == (False, True)
    assert ann.name not in (await bob.press(result, "Standings")).text


async def test_another_servers_standings_do_not_call_it_solved(ann, bob, abroad, new_card):
    await solve_daily(bob)
    await give_up(far := abroad(ann), await far.run("daily"))
    assert "solved" not in (await ann.press(await new_card(), "Standings")).text


async def test_the_day_is_never_offered_again_and_breaks_the_streak(env, ann):
    await solve_daily(ann)
    await env.advance_time(DAY)
    assert "Streak" not in (await give_up(ann, await ann.run("daily"))).text
    await env.advance_time(DAY)
    board = await ann.run("daily")
    assert (board.followups, "Play yesterday's" in board.labels) == ([], False)
    await ann.finish(board)
    assert ("Streak: 1 day" in board.lines, "yesterday" in board.text) == (True, False)


async def test_one_from_weeks_ago_can_be_given_up_and_is_not_called_late(env, ann):
    await ann.run("daily")
    await env.advance_time(42 * DAY)
    [offer] = (await ann.run("daily")).followups
    board = await give_up(ann, await ann.press(offer, "Finish 2026-01-01"))
    assert board.lines[:2] == ["Gave up", "Daily 2026-01-01"]
    assert (await ann.run("daily")).followups == []


async def test_yesterdays_is_offered_until_todays_is_given_up(env, ann):
    await solve_daily(ann)
    await env.advance_time(2 * DAY)
    board = await ann.run("daily")
    await ann.press(board, "Give up")
    await ann.press(board, "Keep playing")
    assert "Play yesterday's" in board.labels
    await give_up(ann, board)
    assert ("Play yesterday's" in board.labels, "yesterday" in board.text) == (False, False)


async def test_a_race_cannot_be_given_up(ann):
    assert "Give up" not in (await ann.press(await ann.run("race"), "Join")).labels
