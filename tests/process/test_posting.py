"""A button posts nothing for someone who could not post there."""

from dataclasses import replace

import pytest
from discord import Permissions

from tests.loopback import User
from tests.process.boards import finish

READ_ONLY = Permissions(view_channel=True, manage_guild=True, manage_messages=True)


async def solo_result(user):
    return await (await finish(user, await user.run("play", discs=1, mode="solo"))).message()


@pytest.mark.parametrize(
    ("place", "permission"), [("server", "Send Messages"), ("thread", "Send Messages in Threads")]
)
async def test_no_button_posts_in_a_read_only_channel(discord, bot, place, permission):
    ann = User(discord, 1, place=place)
    bob = User(discord, 2, place=place, permissions=READ_ONLY)
    won = await (await finish(ann, await ann.run("play", discs=1))).message()
    await ann.run("play", discs=2)
    await bob.press(await ann.run("race"), "Join")
    presses = {
        "Share": await solo_result(bob),
        "Play again": won,
        "New race": await bob.run("race"),
        "Stop the channel's game": await bob.run("stop"),
        "Play in the channel's game": await bob.run("move", moves="AB"),
        "Post here": await bob.run("schedule"),
    }
    before = len(discord.public())
    for label, message in presses.items():
        refusal = await bob.press(message, label)
        assert refusal.private
        assert f"you need {permission} here" in refusal.text, label
    assert len(discord.public()) == before
    assert "Moves: 0 · Par: 3" in (await ann.run("play")).text


async def test_someone_who_cannot_post_still_plays_but_their_finish_posts_no_card(
    discord, bot, ann, bob
):
    bob = replace(bob, permissions=READ_ONLY, bot_is_member=False)
    table = await ann.run("leaderboard")
    result = await (await finish(bob, await bob.press(table, "Join"))).message()
    assert "Solved" in result.text
    assert "Solo" in (await bob.press(result, "Play again")).text
    assert discord.public() == [table]
    ann = replace(ann, bot_is_member=False)
    card = await (await finish(ann, await ann.press(table, "Join"))).message(1)
    assert (card.private, "2 of 2 finished" in card.text) == (False, True)


@pytest.mark.parametrize("place", ["dm", "group dm"])
async def test_share_works_where_discord_sends_no_permissions(discord, bot, place):
    ann = User(discord, 1, place=place)
    shared = await (await ann.click(await solo_result(ann), "Share")).message(1)
    assert (shared.private, "Solved" in shared.text) == (False, True)
