"""A streak is the player's, and forgiving. A trophy is the server's, and strict."""

import discord
import pytest

from tests.bot.features.compete.test_daily import DAY, solve_daily

HOUR = 3600  # simcord's clock starts at midnight UTC on Thursday, 2026-01-01
YESTERDAYS = "Play yesterday's"


async def test_one_evening_in_a_dm_breaks_no_streak(env, ann, manager):
    await manager.run("schedule", timezone="America/Los_Angeles")
    await env.advance_time(DAY + 3 * HOUR)  # Thursday at seven there
    for streak in "1 day", "2 days":
        assert f"Streak: {streak}" in (await solve_daily(ann)).lines
        await env.advance_time(DAY)
    in_dm = ann.in_dm()
    sundays = await solve_daily(in_dm)
    saturdays = await in_dm.press(sundays, YESTERDAYS)
    await in_dm.finish(saturdays)
    assert {"Daily 2026-01-03", "Streak: 4 days"} <= {*saturdays.lines}
    assert "🔥4" in (await ann.run("leaderboard")).text


async def test_tomorrows_puzzle_counts_for_the_streak_where_it_is_still_today(env, ann, manager):
    await manager.run("schedule", timezone="America/Los_Angeles")
    await env.advance_time(3 * HOUR)
    result = await solve_daily(ann.in_dm())
    await ann.run("daily")
    assert "Streak: 1 day" in result.lines
    assert "🔥1" in (await ann.run("leaderboard")).text


async def test_yesterdays_is_offered_while_a_streak_hangs_on_it(env, ann, bob):
    await solve_daily(ann)
    await env.advance_time(2 * DAY)
    assert YESTERDAYS not in (await bob.run("daily")).labels
    board = await ann.run("daily")
    await ann.press(board, board.enabled[0])
    assert YESTERDAYS in board.labels
    yesterdays = await ann.press(board, YESTERDAYS)
    assert ("Daily 2026-01-02" in yesterdays.text, YESTERDAYS in yesterdays.labels) == (True, False)

    board = await ann.run("daily")  # with yesterday's opened and left
    assert "keep your earlier streak" in board.followups[0].text
    await ann.finish(board)
    assert "keep your earlier streak" in board.text
    await ann.finish(yesterdays)
    assert "Streak: 3 days" in yesterdays.lines
    assert YESTERDAYS not in (await ann.run("daily")).labels


async def test_an_old_button_starts_no_puzzle_from_before_yesterday(env, ann):
    await solve_daily(ann)
    await env.advance_time(2 * DAY)
    board = await ann.run("daily")
    await env.advance_time(DAY)
    assert (await ann.press(board, YESTERDAYS)).refuses("too late")


async def test_an_old_puzzle_that_leaves_no_streak_does_not_speak_of_one(env, ann):
    board = await ann.run("daily")
    await env.advance_time(5 * DAY)
    await ann.finish(board)
    assert ("Solved" in board.text, "Streak" in board.text) == (True, False)


async def test_join_on_the_card_offers_an_unfinished_puzzle_too(env, ann, bob, new_card):
    await ann.run("daily")
    await env.advance_time(DAY)
    await solve_daily(bob)
    [offer] = (await ann.press(await new_card(), "Join")).followups
    assert offer.labels == ["Finish 2026-01-01"]


async def test_a_late_finish_counts_but_takes_no_trophy(env, ann, bob, new_card, draw_cards):
    begun = await ann.run("daily")
    await solve_daily(bob, detours=1)
    first = await new_card()
    await env.advance_time(DAY)
    await solve_daily(bob)
    second = await new_card()
    await ann.finish(begun)
    await draw_cards()
    assert first.lines[1].startswith("🏆")
    assert first.lines[1].endswith(f"moves: {bob.name}")
    assert first.lines[2:] == [f"Late: {ann.name}", "2 of 2 finished"]
    assert f"Yesterday: 🏆 {bob.name}" in second.lines
    assert (await ann.press(first, "Standings")).lines[-1].endswith("moves · late ◄")
    assert f"{ann.name} ✅1 🎯1 🔥1" in (await ann.run("leaderboard")).text


@pytest.mark.parametrize("zone", ["America/New_York", "Australia/Sydney"])
async def test_a_new_time_zone_moves_no_trophy_of_a_day_that_is_over(env, ann, bob, manager, zone):
    begun = await ann.run("daily")
    await env.advance_time(20 * HOUR)
    settled = await solve_daily(bob, detours=1)
    await env.advance_time(5 * HOUR)
    await ann.finish(begun)
    before = (await bob.press(settled, "Standings")).lines
    await env.advance_time(12 * HOUR)
    await manager.run("schedule", timezone=zone)
    assert (await bob.press(settled, "Standings")).lines == before
    assert [line.endswith("late") for line in before[-2:]] == [False, True]


async def test_a_day_that_a_new_time_zone_ends_is_settled_at_that_moment(env, ann, manager):
    await env.advance_time(20 * HOUR)
    result = await solve_daily(ann)
    await env.advance_time(HOUR)
    await manager.run("schedule", timezone="Australia/Sydney")
    assert "late" not in (await ann.press(result, "Standings")).text


async def test_a_newcomer_takes_no_trophy_of_a_day_that_is_settled(env, ann, bob, new_card):
    await solve_daily(ann.in_dm())
    await solve_daily(bob, detours=1)
    await env.advance_time(DAY)
    await solve_daily(ann)
    assert f"Yesterday: 🏆 {bob.name}" in (await new_card()).lines


async def test_someone_who_plays_only_elsewhere_is_listed_for_14_days(env, ann, bob, new_card):
    await ann.run("daily")
    for days, is_listed in (14, True), (2, False):
        await env.advance_time(days * DAY)
        await solve_daily(ann.in_dm())
        await solve_daily(bob, detours=1)
        assert (ann.name in (await new_card()).text) == is_listed
        assert (ann.name in (await bob.run("leaderboard")).text) == is_listed
    await ann.run("daily")
    assert f"{ann.name} ✅2" in (await bob.run("leaderboard")).text


async def test_todays_code_is_not_played_in_public(ann):
    code = (await ann.run("daily")).puzzle.code
    assert (await ann.run("play", puzzle=code.lower())).refuses("Others can still play")
    assert (await ann.run("play", puzzle=code, mode="solo")).puzzle.code == code
    await ann.run("play", discs=2)
    assert (await ann.run("play", puzzle=code)).puzzle.discs == 2


async def test_a_hint_is_private_while_a_race_has_that_puzzle(ann, bob):
    board = await ann.run("play", puzzle="CCA-AAC")
    await bob.run("race", puzzle="CCA-AAC")
    assert (await ann.press(board, "Hint")).refuses("Best move: **A → B**")
    assert "Hint:" not in board.text


async def test_the_card_shows_the_boards_picture_and_keeps_it(ann, bob, new_card, draw_cards):
    board = await ann.run("daily")
    picture = await board.file()
    await ann.finish(board)
    card = await new_card()
    await solve_daily(bob)
    await draw_cards()
    assert ("2 of 2 finished" in card.text, await card.file()) == (True, picture)
    assert list(card.components(discord.ComponentType.media_gallery))


async def test_without_attach_files_the_card_has_the_puzzle_as_text(
    env, ann, bob, new_card, draw_cards
):
    board = await ann.run("daily")
    puzzle = board.puzzle
    await ann.finish(board)
    env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    card = await new_card()
    assert card.puzzle == puzzle
    await solve_daily(bob)
    await draw_cards()
    assert ("2 of 2 finished" in card.text, card.message.attachments) == (True, [])
    assert card.puzzle == puzzle


async def test_a_shared_result_and_a_dms_record_show_streaks(env, ann):
    for wait in 0, 1, 1, 3, 1:
        await env.advance_time(wait * DAY)
        result = await solve_daily(ann)
    assert "Streak: 2 days" in (await ann.share(result)).lines
    record = await ann.in_dm().run("leaderboard")
    assert {"Best streak: 3 days", "Solved in all: 5 puzzles"} <= {*record.lines}


async def test_a_finish_after_midnight_is_late_and_so_is_its_share(env, ann, bob):
    begun = await ann.run("daily")
    assert "-# The day ends <t:1767312000:R>." in begun.lines
    assert "The day ends" not in (await ann.in_dm().run("daily")).text
    on_time = await solve_daily(bob, detours=1)
    await env.advance_time(DAY + 30)
    await ann.finish(begun)
    assert begun.lines[:2] == ["🎯 Solved right on par!", "Daily 2026-01-01 · Late"]
    shared = await ann.share(begun)
    assert shared.lines[1].startswith("Daily 2026-01-01 · Late")
    assert not any(word in begun.text + shared.text for word in ("🏆", "Place"))
    assert "Place: 1" in (await bob.share(on_time)).lines


async def test_a_result_gives_the_place_so_far_in_its_own_server(ann, bob, moderator, abroad):
    assert (await solve_daily(ann, detours=1)).lines[1:3] == ["Daily 2026-01-01", "Place so far: 1"]
    await solve_daily(abroad(moderator))
    assert "Place so far: 1" in (await solve_daily(bob, detours=1)).lines
    await moderator.run("daily")
    assert "Place so far: 2" in (await ann.run("daily")).lines
    assert "Place" not in (await ann.in_dm().run("daily")).text


async def test_a_newcomer_has_no_part_in_yesterdays_card(env, ann, bob, new_card, draw_cards):
    await solve_daily(ann.in_dm())
    await solve_daily(bob, detours=1)
    card = await new_card()
    before = card.text
    await env.advance_time(DAY)
    await ann.run("daily")
    await draw_cards()
    standings = await ann.press(card, "Standings")
    assert card.text == before
    assert (ann.name in standings.text, "To be listed" in standings.text) == (False, False)


async def test_join_on_a_past_card_says_that_it_opens_todays(env, ann, bob, new_card):
    await solve_daily(ann)
    card = await new_card()
    assert not (await bob.press(card, "Join")).followups
    await env.advance_time(DAY)
    board = await ann.press(card, "Join")
    assert "Daily 2026-01-02" in board.text
    assert [note.text for note in board.followups] == [
        "That day is over, so I opened today's puzzle."
    ]


async def test_a_dms_record_names_its_player(ann):
    await solve_daily(ann)
    record = await ann.in_dm().run("leaderboard")
    assert (record.text.count(ann.name), "<@" in record.text) == (1, False)
    assert "Last 30 days" not in record.labels
