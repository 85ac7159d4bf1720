"""A group DM, which simcord cannot make. It has races with places, but no daily places."""

import re

from tests.bot.stage import puzzle_on
from tests.loopback import User
from tests.process.boards import finish

PLACES = re.compile("🏆|#1|Place|finished")


async def test_each_friend_sees_their_own_daily_record_with_no_place(discord, bot):
    ann, bob = (User(discord, n, place="group dm", name=name) for n, name in enumerate("AB", 1))
    for user, detours, extra in (ann, 0, 0), (bob, 1, 2):
        board = await user.run("daily")
        par = puzzle_on(board.text).par
        result = await (await finish(user, board, detours)).message()
        shared = await (await user.click(result, "Share")).message(1)
        record = await user.run("leaderboard")
        race = shared.buttons["Join"].partition(":")[2]
        from_an_old_button = await user.press(result, f"Standings:{race}")
        for message in result, shared, record, from_an_old_button:
            assert f"Moves: {par + extra} · Par: {par}" in message.text
            assert not PLACES.search(message.text)
            assert "Standings" not in message.buttons
        assert re.findall("`(.)`", record.text) == [user.name]


async def test_a_race_among_friends_keeps_its_places(discord, bot):
    ann, bob = (User(discord, n, place="group dm") for n in (1, 2))
    card = await ann.run("race", discs=2, puzzle="tower")
    for user, detours in (ann, 0), (bob, 1):
        board = await (await user.click(card, "Join")).message(1)  # after the redrawn card
        result = await (await finish(user, board, detours)).message()
    assert "Place so far: 2" in result.text
    assert "2 of 2 finished" in (await bob.press(result, "Standings")).text
