import asyncio
import os
import re

import pytest
from discord import Permissions

from tests.loopback import User
from tests.loopback.process import ROOT
from tests.loopback.server import DROP, until
from tests.process.boards import moves, routes


async def test_an_error_costs_one_log_line_and_the_next_click_is_true(discord, bot, ann):
    board = await ann.run("play", discs=8)
    for count, code in enumerate([429, 500, 10062, 40060], 1):
        logged = len(bot.lines)
        discord.faults.append(code)
        click = await ann.click(board, routes(board)[0])
        await (until(lambda n=logged: len(bot.lines) > n) if code == 10062 else click.message())
        board = await ann.press(board, routes(board)[0])
        assert moves(board) == count
        assert len(bot.lines) - logged <= 1


async def test_a_rejected_answer_is_replaced_by_a_plain_one(discord, bot, ann):
    discord.faults.append(50035)
    assert "went wrong" in (await ann.run("solve", discs=4)).text


async def test_play_goes_on_after_the_gateway_drops(discord, bot, ann):
    board, logged = await ann.run("play"), len(bot.lines)
    [socket] = discord.sockets
    await socket.close(code=4000)
    await until(lambda: discord.sockets.keys() - {socket})
    assert moves(await ann.press(board, "A → B")) == 1
    assert len(bot.lines) - logged <= 1


@pytest.mark.parametrize("code", [10062, 50013, 200000])
async def test_a_game_that_nobody_saw_yields_to_the_next(discord, bot, ann, bob, code):
    discord.faults.append(code)
    await ann.command("play", discs=3)
    await until(lambda: str(code) in bot.output)
    assert "Par: 3" in (await bob.run("play", discs=2)).text
    assert "Par: 3" in (await ann.run("play", discs=5)).text


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        *[(50013, "permission"), (200000, "AutoMod"), (50001, "cannot see"), (50083, "archived")],
        *[(400001, "error 400001"), (160005, "error 160005")],
    ],
)
async def test_any_refusal_is_explained_in_private(discord, bot, ann, code, cause):
    discord.faults.append(code)
    note = await ann.run("solve", discs=4)
    assert (note.private, cause in note.text) == (True, True)


@pytest.mark.parametrize("code", [400001, 20009, 50045])
async def test_a_refused_picture_is_replaced_by_text(discord, bot, ann, code):
    discord.faults.append(code)
    board = await ann.run("play", discs=2)
    discord.faults.append(code)
    board = await ann.press(board, "A → B")
    assert (board.private, moves(board), "==2==" in board.text) == (False, 1, True)
    page = await ann.run("solve", discs=2)
    discord.edit_faults, discord.follow_up_faults = [code], [code]
    assert "did not let me attach" in (await (await ann.click(page, "Download")).message(1)).text


async def test_a_name_that_automod_blocks_is_left_off_boards_and_cards(discord, bot, ann):
    board = await ann.run("play", discs=2)
    discord.faults.append(200000)
    assert "Last: A → B by someone" in (await ann.press(board, "A → B")).text
    card = await ann.run("race", discs=1, puzzle="tower")
    attempt = await ann.press(card, "Join")
    await until(lambda: "0 of 1" in discord.messages[card["id"]].text)
    discord.channel_faults.append(200000)
    await ann.press(attempt, "A → C")
    await until(lambda: "`#1` someone" in discord.messages[card["id"]].text)


async def test_a_shared_animation_is_uploaded_after_the_first_answer(discord, bot, ann):
    animation = await ann.press(await ann.run("solve", discs=2, private=True), "Watch")
    sharing = await ann.click(animation, "Share")
    assert (await sharing.message())["id"] == animation["id"]
    assert not (await sharing.message(1)).private


async def test_a_picture_that_cannot_fill_its_placeholder_follows_it(discord, bot, ann):
    page = await ann.run("solve", discs=2)
    discord.edit_faults.append(50035)
    film = await (await ann.click(page, "Watch")).message(1)
    assert (film.private, "3 moves" in film.text) == (True, True)


@pytest.mark.parametrize(
    ("place", "lacks", "name"),
    [
        ("server", "use_external_apps", "Use External Apps"),
        ("server", "send_messages", "Send Messages"),
        ("thread", "send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_forced_private_answer_names_what_is_missing(discord, bot, place, lacks, name):
    discord.forces_private, permissions = True, Permissions.all()
    permissions.update(**{lacks: False})
    user = User(discord, 1, place=place, permissions=permissions, bot_is_member=False)
    for command in "race", "play":
        assert (await (await user.command(command)).message(1)).text.endswith(f"here: {name}.")


async def test_a_channel_of_an_unknown_kind_holds_no_game(discord, bot):
    user = User(discord, 1, place="unknown")
    for command in "play", "race", "stop":
        assert "this kind of channel" in (await user.run(command)).text
    assert "3 moves" in (await user.press(await user.run("solve", discs=2), "Watch")).text
    assert "Deleted" in (await user.press(await user.run("forget"), "Delete my data")).text


async def test_large_files_wait_in_a_short_queue_that_small_jobs_pass(discord, bot, ann):
    data, page = asyncio.Future(), await ann.run("solve", discs=3)
    checks = [await User(discord, n).attach("check", 5 << 20, data, discs=1) for n in range(10, 30)]
    await until(lambda: all(check.latency for check in checks) and discord.downloads)
    assert "7 moves" in (await ann.press(page, "Watch")).text
    assert len(discord.downloads) == 1
    data.set_result(b"AC")
    answers = [(await check.message()).text.split()[0] for check in checks]
    assert (answers.count("**Solved"), answers.count("I")) == (12, 8)


async def test_play_brings_back_a_board_that_was_deleted(discord, bot, ann):
    board = await ann.run("play", discs=3)
    del discord.messages[board["id"]]
    await ann.click(board, "A → C")
    await until(lambda: "10008" in bot.output)
    assert moves(await ann.run("play")) == 1


async def test_a_button_that_is_not_yours_changes_nothing(discord, bot, ann, bob):
    shared, solo = await ann.run("play"), await ann.run("play", mode="solo")
    invitation, outsider = await ann.run("race"), User(discord, 3, channel=200)
    attempt = await ann.press(invitation, "Join")
    _, game, *_ = attempt.buttons[routes(attempt)[0]].split(":")
    for person, message, label in [
        (ann, shared, "Gone:1"),
        (ann, shared, "Tap:1"),
        (ann, shared, "Tap:7:0:A:B"),
        (ann, shared, "Page:classic:4:99:Next"),
        (ann, shared, "Watch:classic:8"),
        (ann, shared, "Download:classic:21"),
        (ann, shared, shared.buttons["A → B"].replace("A:B", "B:A")),
        (outsider, shared, "A → B"),
        (outsider, invitation, "Join"),
        (bob, solo, "A → B"),
        (bob, solo, "Give up"),
        *[
            (ann, attempt, f"{kind}:{game}")
            for kind in ("Hint", "GiveUp", "ReallyGiveUp", "BestSolution", "Review")
        ],
    ]:
        note = await person.press(message, label)
        assert (note.private, note.buttons) == (True, {}), label
        assert "→" not in note.text
    assert (await ann.run("play")).buttons == shared.buttons
    assert (await ann.run("play", mode="solo")).buttons == solo.buttons
    assert (await ann.press(invitation, "Join")).buttons == attempt.buttons


async def test_a_command_that_no_longer_exists_is_answered(bot, ann):
    assert "has changed" in (await ann.run("shuffle")).text


async def test_one_user_cannot_take_every_worker(bot, ann, bob):
    page = await ann.run("solve", discs=7)
    hammering = [await ann.click(page, "Watch") for _ in range(10)]
    assert "127 moves" in (await bob.press(page, "Watch")).text
    answers = [(await click.message()).text for click in hammering]
    assert sum("still working" in text or "cooldown" in text for text in answers) >= 7


async def test_one_users_small_files_hold_one_worker(discord, bot, ann, bob):
    data = asyncio.Future()
    checks = [await ann.attach("check", 10, data, discs=1) for _ in range(5)]
    await until(lambda: sum(bool(check.messages) for check in checks) == 2 and discord.downloads)
    assert "Solved" in (await bob.run("check", discs=1, moves="AC")).text
    assert "still working" in (await ann.run("leaderboard")).text
    assert len(discord.downloads) == 1
    data.set_result(b"AC")
    answers = [(await check.message()).text.split()[0] for check in checks]
    assert answers == ["**Solved"] * 3 + ["I"] * 2


@pytest.mark.parametrize("place", ["thread", "dm", "group dm"])
async def test_every_command_works_everywhere(discord, bot, place):
    user = User(discord, 1, place=place)
    commands = [
        ("play", {"discs": 2}, "Par: 3"),
        ("move", {"moves": "AB"}, "Moves: 1"),
        ("stop", {}, "Stopped"),
        ("solve", {"discs": 2}, "3 moves"),
        ("lookup", {"discs": 2, "k": "2"}, "disc 2"),
        ("check", {"discs": 1, "moves": "AC"}, "Solved"),
        ("race", {}, "Race"),
        ("daily", {}, "Daily"),
        ("leaderboard", {}, "Last 30 days"),
        ("schedule", {}, "erver"),
        ("forget", {}, "deletes"),
        ("help", {}, "Tower of Hanoi"),
    ]
    for name, options, expected in commands:
        assert expected in (await user.run(name, **options)).text
    await until(lambda: discord.synced)
    [[group]] = discord.synced
    assert {option["name"] for option in group["options"]} == {name for name, *_ in commands}
    assert (group["contexts"], group["integration_types"]) == ([0, 1, 2], [0, 1])


async def test_an_open_dialog_works_after_kill_9(bot, ann):
    opener = await ann.click(await ann.run("play", discs=2), "Type moves")
    await until(lambda: opener.dialog)
    await bot.kill()
    await bot.start()
    assert "Solved" in (await (await ann.submit(opener, "AB AC BC")).message()).text


async def test_an_answer_arrives_although_the_response_to_its_deferral_was_lost(discord, bot, ann):
    page = await ann.run("solve", discs=2)
    discord.faults.append(DROP)
    assert "3 moves" in (await ann.press(page, "Watch")).text


async def send_what_cannot_be_parsed(user):
    sound = (await user.command("help")).payload
    voice_channel_with_no_bitrate = sound["channel"] | {"type": 2}
    await user.discord.dispatch(
        sound | {"token": "another", "channel": voice_channel_with_no_bitrate}
    )


async def test_an_interaction_that_cannot_be_parsed_is_logged_and_the_bot_goes_on(bot, ann):
    board = await ann.run("play")
    await send_what_cannot_be_parsed(ann)
    await until(lambda: bot.output.count("is connected") == 2)
    assert "could not read an event (KeyError('bitrate'))" in bot.output
    assert "Moves: 1" in (await ann.press(board, "A → B")).text


async def test_all_shards_together_reconnect_less_than_1000_times_a_day(start, sqlite_url, ann):
    bot = await start(sqlite_url, SHARD_COUNT="100", SHARD_IDS="0")
    await send_what_cannot_be_parsed(ann)
    await until(lambda: bot.output.count("is connected") == 2)
    await send_what_cannot_be_parsed(ann)
    await until(lambda: bot.output.count("I reconnect in") == 2)
    first, second = map(int, re.findall(r"I reconnect in (\d+) seconds", bot.output))
    assert first == 0
    assert 100 * 24 * 3600 / second < 1000


STRICT_PARSER = """
import json

def dumps(value):
    return json.dumps(value).encode()

def loads(text):
    json.dumps(value := json.loads(text), ensure_ascii=False).encode()  # fails at half an emoji
    return value
"""


async def test_half_an_emoji_is_text_even_where_orjson_is_installed(
    discord, start, sqlite_url, tmp_path
):
    (tmp_path / "orjson.py").write_text(STRICT_PARSER)
    bot = await start(sqlite_url, PYTHONPATH=f"{ROOT}{os.pathsep}{tmp_path}")
    half = "\ud83d"
    ann = User(discord, 1, name=f"Ann{half}", permissions=Permissions.all())
    board = await ann.run("play")
    dialog = await ann.click(board, "Type moves")
    await until(lambda: dialog.dialog)
    notes = [
        await (await ann.submit(dialog, f"AB {half}")).message(),
        await ann.run("check", discs=2, moves=f"A{half} -> B{half}"),
        await ann.run("schedule", timezone=half),
        await ann.run("lookup", discs=2, k=half),
        await ann.run("play", puzzle=half),
    ]
    for note in notes:
        assert (note.private, half in note.text, "my side" in note.text) == (True, False, False)
    assert "by `Ann" in (await ann.press(board, "A → B")).text
    assert bot.output.count("is connected") == 1
