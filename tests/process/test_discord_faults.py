import pytest

from tests.loopback import User
from tests.loopback.server import until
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


async def test_play_brings_back_a_board_that_was_never_posted_or_was_deleted(discord, bot, ann):
    discord.faults.append(10062)
    await ann.command("play", discs=3)
    await until(lambda: "10062" in bot.output)
    board = await ann.run("play")
    assert "Par: 7" in board.text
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
        (ann, shared, shared.buttons["A → B"].replace("A:B", "B:A")),
        (outsider, shared, "A → B"),
        (outsider, invitation, "Join"),
        (bob, solo, "A → B"),
        (bob, solo, "Give up"),
        *[(ann, attempt, f"{kind}:{game}") for kind in ("Hint", "GiveUp", "BestSolution")],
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
        ("forget", {}, "deletes"),
        ("help", {}, "Tower of Hanoi"),
    ]
    for name, options, expected in commands:
        assert expected in (await user.run(name, **options)).text
    [[group]] = discord.synced
    assert {option["name"] for option in group["options"]} == {name for name, *_ in commands}
    assert (group["contexts"], group["integration_types"]) == ([0, 1, 2], [0, 1])


async def test_an_open_dialog_works_after_kill_9(bot, ann):
    opener = await ann.click(await ann.run("play", discs=2), "Type moves")
    await until(lambda: opener.dialog)
    await bot.kill()
    await bot.start()
    assert "Solved" in (await (await ann.submit(opener, "AB AC BC")).message()).text
