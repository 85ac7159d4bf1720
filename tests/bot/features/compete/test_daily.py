from datetime import date, timedelta
from random import Random

import pytest

from bot.model.daily import WEEK, pick_puzzle, streak
from bot.store.tables import daily_players, games
from hanoi_core import Puzzle

DAY = 24 * 3600


async def solve_daily(person, detours=0):
    return await person.finish(await person.run("daily"), detours)


def test_each_weekday_has_its_own_kind_and_the_week_gets_harder():
    week = [[pick_puzzle(date(2026, 1, 5) + timedelta(day)) for _ in range(20)] for day in range(7)]
    assert {puzzle.par for day in week for puzzle in day} <= set(range(10, 31))
    assert len({day[0].discs for day in week}) >= 4
    assert max(puzzle.par for puzzle in week[0]) < min(puzzle.par for puzzle in week[6])
    for puzzle in week[5]:
        assert sum(move.disc == puzzle.discs for move in puzzle.solution()) == 2


async def test_one_puzzle_for_all_and_one_attempt_from_anywhere(ann, bob, abroad, restart):
    board = await ann.run("daily")
    assert board.private
    await restart()
    assert (await abroad(bob).run("daily")).puzzle == board.puzzle
    await ann.press(board, board.enabled[0])
    assert (await ann.in_dm().run("daily")).puzzle == board.puzzle
    assert (await abroad(ann).run("daily")).lines == board.lines


@pytest.mark.parametrize("kind", WEEK, ids=["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
def test_each_weekday_has_fifty_puzzles_with_a_choice_at_every_move(kind):
    random, found = Random(1), set()
    for _ in range(20_000):
        if len(found) < 50 and kind.fits(
            p := Puzzle.shuffled(kind.discs, kind.rules, random=random)
        ):
            found.add(p)
    assert len(found) == 50
    for puzzle in found:
        *boards, _ = puzzle.start.boards_after(move.route for move in puzzle.solution())
        choices = [len(board.legal_moves()) - 1 for board in boards[1:]]  # one only undoes a move
        assert sum(choice > 1 for choice in choices) >= len(choices) - 2


async def test_the_first_finish_posts_the_days_one_card(new_card, ann, bob, draw_cards, posts):
    board = await ann.run("daily")
    puzzle = board.puzzle
    await ann.finish(board)
    card = await new_card()
    assert {"Daily 2026-01-01", "Streak: 1 day", "Next puzzle: <t:1767312000:R>"} <= {*board.lines}
    assert (card.private, card.labels) == (False, ["Join", "Standings"])
    assert card.lines == [
        f"Tower of Hanoi · Daily 2026-01-01 · 5 discs · par {puzzle.par}",
        f"🏆 {puzzle.par} moves: {ann.name}",
        "1 of 1 finished",
    ]
    theirs = await bob.press(card, "Join")
    assert theirs.puzzle == puzzle
    await draw_cards()
    assert card.lines[-1] == "1 of 2 finished"
    await bob.finish(theirs)
    await draw_cards()
    assert card.lines[1:] == [
        f"🏆 {puzzle.par} moves: {ann.name} and {bob.name}",
        "2 of 2 finished",
    ]
    assert len(posts()) == 1


async def test_a_card_groups_by_moves_names_a_few_and_shows_yesterdays_winners(
    new_card, env, join, draw_cards, posts
):
    people = [join(f"p{n}") for n in range(10)]
    for person, detours in zip(people[::-1], [0, 0, 0, 0, 0, 1, 2, 3, 4, 5], strict=True):
        await env.advance_time(1)
        await solve_daily(person, detours)
    await draw_cards()
    heading, best, second, *_, rest, total = posts()[0].splitlines()
    par = int(heading.split()[-1])
    assert best == f"🏆 {par} moves: `p9`, `p8`, `p7`, `p6` and `p5`"
    assert (second, rest) == (f"{par + 2} moves: `p4`", "and 1 more player")
    assert total == "10 of 10 finished"
    await env.advance_time(DAY)
    await solve_daily(people[0])
    card = await new_card()
    assert card.lines[-2:] == [
        "Yesterday: 🏆 `p9`, `p8`, `p7`, `p6` and `p5`",
        "🔥 Solved here 2 days in a row",
    ]


async def test_a_card_is_drawn_at_most_once_in_a_few_seconds(new_card, env, ann, bob, draw_cards):
    await solve_daily(ann)
    card = await new_card()
    await solve_daily(bob)
    await draw_cards(2.9)
    assert bob.name not in card.text
    await draw_cards(0.1)
    requests = len(env.http_requests)
    await draw_cards()
    assert (bob.name in card.text, len(env.http_requests)) == (True, requests)


async def test_a_card_follows_finishes_elsewhere_newcomers_and_those_who_are_forgotten(
    new_card, ann, bob, moderator, abroad, draw_cards
):
    await solve_daily(ann)
    card = await new_card()
    await bob.run("daily")
    await draw_cards()
    assert not (await solve_daily(bob.in_dm())).followups
    await solve_daily(abroad(moderator))
    await draw_cards()
    assert (bob.name in card.text, moderator.name in card.text) == (True, False)
    await moderator.run("daily")
    await draw_cards()
    assert moderator.name in card.text
    await ann.press(await ann.run("forget"), "Delete my data")
    await draw_cards()
    assert (ann.name in card.text, card.lines[-1]) == (False, "2 of 2 finished")


async def test_ties_share_a_place_whatever_the_time(env, ann, bob, moderator):
    slow = await ann.run("daily")
    await solve_daily(moderator, detours=1)
    await solve_daily(bob)
    await env.advance_time(3600)
    await ann.finish(slow)
    table = await ann.run("leaderboard")
    assert (table.private, f"moves: {bob.name} and {ann.name}" in table.text) == (False, True)
    for text in table.text, (await ann.press(table, "Standings")).text:
        for place, person in (1, ann), (1, bob), (3, moderator):
            assert f"`#{place}` {person.name}" in text
    assert f"`#3` {moderator.name} ✅1 🎯0 🔥1" in table.lines


async def test_the_leaderboard_shows_yesterday_while_today_is_empty_and_has_join(env, ann, bob):
    assert (await ann.run("leaderboard")).labels == ["Join", "Last 30 days"]
    await solve_daily(ann)
    await env.advance_time(DAY)
    table = await bob.run("leaderboard")
    assert ("Yesterday · 2026-01-01" in table.lines, ann.name in table.lines[3]) == (True, True)
    board = await bob.press(table, "Join")
    assert (board.private, "Daily 2026-01-02" in board.text) == (True, True)
    await bob.finish(board)
    assert "Today · 2026-01-02" in (await bob.run("leaderboard")).lines


async def test_todays_solution_cannot_be_shared_until_its_date_is_over_everywhere(env, ann):
    page = await ann.press(await solve_daily(ann), "Best solution")
    shown = [await ann.press(page, label) for label in ("Watch", "Call tree")]
    await env.advance_time(DAY + 12 * 3600 - 1)
    for private in shown:
        assert (await ann.press(private, "Share")).refuses("Others can still play")
    await env.advance_time(1)
    assert not (await ann.share(shown[0])).private


async def test_a_tap_on_a_finished_daily_points_to_the_daily(env, ann):
    old = await ann.run("daily")
    await solve_daily(ann)
    await env.advance_time(3)
    [note] = (await ann.press(old, old.enabled[0])).followups
    assert ("`/hanoi daily`" in note.text, "/hanoi play" in note.text) == (True, False)


async def test_an_attempt_begun_before_midnight_counts_for_its_own_day(
    new_card, env, ann, bob, draw_cards
):
    await env.advance_time(DAY - 60)
    await solve_daily(bob)
    line = await new_card()
    begun = await ann.run("daily")
    await env.advance_time(120)
    resumed = await ann.press(line, "Join")
    assert resumed.lines[2:] == begun.lines[2:]
    assert not (await ann.finish(resumed)).followups
    await draw_cards()
    assert ann.name in line.text
    assert ("Next puzzle" in resumed.text, "has today's puzzle" in resumed.text) == (False, True)
    today = await ann.press(line, "Join")
    await ann.finish(today)
    assert "Streak: 2 days" in today.text


async def test_a_new_day_offers_the_way_back_to_an_unfinished_attempt(env, ann):
    begun = await ann.run("daily")
    for _ in range(3):
        await env.advance_time(DAY)
        [offer] = (await ann.run("daily")).followups
    assert offer.private
    assert offer.labels == ["Finish 2026-01-03", "Finish 2026-01-02", "Finish 2026-01-01"]
    assert (await ann.press(offer, "Finish 2026-01-01")).lines[2:] == begun.lines[2:]


async def test_each_server_has_its_own_card_and_anyone_may_share_a_result(
    join, abroad, draw_cards, posts
):
    people = [join(f"player{n}") for n in range(3)]
    far = abroad(people[2])
    finishes = [await solve_daily(person) for person in [*people[:2], far]]
    await draw_cards()
    assert (len(posts()), len(posts(far.channel))) == (1, 1)
    shared = await people[1].share(finishes[1])
    assert (shared.private, shared.labels) == (False, ["Join", "Standings"])
    text = shared.text
    assert "Daily 2026-01-01 · 5 discs" in shared.lines
    assert (await people[0].press(shared, "Standings")).private
    assert shared.text == text  # it is no card


async def test_standings_say_why_a_result_from_elsewhere_is_not_listed(new_card, ann, bob, abroad):
    await solve_daily(bob)
    line = await new_card()
    await solve_daily(abroad(ann))
    standings = await ann.press(line, "Standings")
    assert standings.lines[0] == "Standings · 2026-01-01"
    assert ("solved this one somewhere else" in standings.text, ann.name in standings.text) == (
        True,
        False,
    )
    await ann.run("daily")
    standings = await ann.press(line, "Standings")
    assert ("somewhere else" in standings.text, ann.name in standings.text) == (False, True)


async def test_a_missed_day_breaks_the_streak_and_old_days_drop_out(env, ann):
    for wait, expected in [(0, 1), (1, 2), (2, 1)]:
        await env.advance_time(wait * DAY)
        assert f"Streak: {expected} day" in (await solve_daily(ann)).text
    await env.advance_time(26 * DAY)
    await ann.run("daily")
    assert "✅3 🎯3 🔥0" in (await ann.run("leaderboard")).text
    await env.advance_time(DAY)
    assert "✅2" in (await ann.run("leaderboard")).text


async def test_days_solved_rank_above_days_at_par(env, ann, bob, moderator):
    await solve_daily(bob)
    for _ in range(2):
        await solve_daily(ann, detours=1)
        await env.advance_time(DAY)
    await solve_daily(moderator, detours=1)
    recent = (await ann.run("leaderboard")).text.partition("Last 30 days")[2]
    for place, person in enumerate([ann, bob, moderator], 1):
        assert f"`#{place}` {person.name}" in recent


def test_a_streak_lasts_while_today_is_still_open():
    today = date(2026, 3, 1)
    days = {today - timedelta(n) for n in range(1, 41)}
    assert (streak(days, today), streak(days | {today}, today)) == (40, 41)


async def test_servers_do_not_see_each_others_players(ann, bob, abroad):
    far_bob, far_ann = abroad(bob), abroad(ann)
    mine = await solve_daily(ann)
    await solve_daily(far_bob)
    assert f"{bob.name} · to be listed here, press `Join`" in (await bob.run("leaderboard")).lines
    assert bob.name not in (await ann.press(mine, "Standings")).text
    assert ann.name not in (await far_bob.run("leaderboard")).text
    await far_ann.run("daily")
    assert ann.name in (await far_bob.run("leaderboard")).text
    own = (await ann.in_dm().run("leaderboard")).text
    assert (ann.name in own, bob.name in own) == (True, False)


async def test_a_wide_tie_is_folded_and_the_viewer_keeps_a_row(ann, server, database):
    def clone(connection):
        game = connection.execute(games.select()).one()._asdict()
        players = range(2**62, 2**62 + 5_000)
        rows = [game | {"id": n, "starter": n, "moves": game["par"]} for n in players]
        connection.execute(games.insert(), rows)
        spell = connection.execute(daily_players.select()).one()._asdict()
        connection.execute(daily_players.insert(), [spell | {"player": n} for n in players])

    await solve_daily(ann, detours=1)
    await database.run(clone)
    table = await ann.run("leaderboard")
    assert ("and 4,980 more" in table.text, "and 4,997 more" in table.text) == (True, True)
    assert f"`#5001` {ann.name} ✅1 🎯0 🔥1" in table.lines
    standings = await ann.press(table, "Standings")
    assert standings.text.count("`#1`") == 25
    assert standings.lines[-1].startswith(f"`#5001` {ann.name}")


async def test_a_nickname_stays_in_its_server(env, ann, bob, abroad):
    far_ann, far_bob = abroad(ann, nick="Captain"), abroad(bob)
    await solve_daily(far_ann)
    await ann.run("daily")
    assert "`Captain`" in (await far_bob.run("leaderboard")).text
    here = (await bob.run("leaderboard")).text
    assert (ann.name in here, "Captain" in here) == (True, False)


async def test_the_seventh_daily_has_no_footnotes(env, ann):
    has_them = []
    for _ in range(7):
        has_them.append("Never put a disc" in (await ann.run("daily")).text)
        await env.advance_time(DAY)
    assert has_them == [True] * 6 + [False]
    assert "Never put a disc" in (await ann.run("play")).text


async def test_the_private_lists_mark_the_viewers_row(ann, bob):
    await solve_daily(ann)
    await solve_daily(bob)
    table = await ann.run("leaderboard")
    assert "◄" not in table.text
    for person in ann, bob:
        for label in "Standings", "Last 30 days":
            [own] = [line for line in (await person.press(table, label)).lines if "◄" in line]
            assert person.name in own


async def test_the_30_days_say_why_they_are_empty_after_everyone_has_dropped_off(env, ann):
    await solve_daily(ann)
    await env.advance_time(15 * DAY)
    recent = await ann.press(await ann.run("leaderboard"), "Last 30 days")
    assert ("Nobody" in recent.text, "lists yours for 14 days" in recent.text) == (False, True)
    await ann.run("daily")
    assert "✅1" in (await ann.press(await ann.run("leaderboard"), "Last 30 days")).text


async def test_a_record_in_a_dm_has_no_place_and_says_when_a_finish_was_late(env, ann):
    ann = ann.in_dm()
    board = await ann.run("daily")
    par = board.puzzle.par
    assert "You have not solved this one." in (await ann.run("leaderboard")).lines
    await env.advance_time(DAY)
    await ann.finish(board)
    record = await ann.run("leaderboard")
    assert record.lines[1:5] == [
        "Yesterday · 2026-01-01",
        f"Moves: {par} · Par: {par} · Late",
        "Last 30 days",
        f"{ann.name} ✅1 🎯1 🔥1",
    ]
    assert (record.labels, "Standings" in board.labels) == (["Join"], False)


async def test_a_dm_with_the_bot_hides_nothing_of_todays_puzzle(ann):
    code = (await ann.run("daily")).puzzle.code
    assert (await ann.run("play", puzzle=code)).refuses("Others can still play")
    board = await ann.in_dm().run("play", puzzle=code)
    assert (board.private, board.puzzle.code) == (False, code)
