"""Things that happen at the same moment."""

import asyncio
import signal
import sqlite3
from contextlib import closing

from tests.loopback import User
from tests.loopback.server import until
from tests.process.boards import moves, routes


async def test_of_fifty_clicks_on_one_board_exactly_one_moves(discord, start, any_url, ann):
    await start(any_url)
    board = await ann.run("play")
    clicks = [await User(discord, n).click(board, routes(board)[n % 2]) for n in range(1, 51)]
    boards = [await click.message() for click in clicks]
    [mover] = {board.text.split("by `user")[1].split("`")[0] for board in boards}
    assert {moves(board) for board in boards} == {1}
    for click in clicks[: int(mover) - 1] + clicks[int(mover) :]:
        note = await click.message(1)
        assert note.private
        assert "moved first" in note.text


async def test_a_double_tap_makes_one_move(bot, ann):
    board = await ann.run("play")
    taps = [await ann.click(board, "A → B") for _ in range(2)]
    assert [moves(await tap.message()) for tap in taps] == [1, 1]


async def test_two_who_start_at_once_get_one_game(discord, start, any_url):
    await start(any_url)
    for channel in range(100, 110):
        people = User(discord, 1, channel), User(discord, 2, channel)
        first, second = await asyncio.gather(*(p.run("play", discs=2 + p.id) for p in people))
        assert first.buttons == second.buttons


async def test_two_processes_that_get_the_same_click_make_one_move(start, any_url, ann):
    bots = await asyncio.gather(start(any_url), start(any_url))  # they migrate together, too
    board = await ann.run("play", discs=8)
    for count in range(1, 21):
        board = await ann.press(board, routes(board)[0])
        assert moves(board) == count
    assert moves(await ann.run("play")) == 20
    await until(lambda: any("second copy" in bot.output for bot in bots))


async def test_two_processes_apply_a_command_or_a_hint_once(start, any_url, ann, bob):
    await asyncio.gather(start(any_url), start(any_url))
    await ann.run("play", discs=2)
    for count in 2, 4, 6:
        board = await bob.run("move", moves="AB BA")
        assert moves(board) == count
    await bob.press(board, "Hint")
    assert "1 hint" in (await ann.run("move", moves="AB AC BC")).text
    for number in range(10, 15):
        invitation = await User(ann.discord, number).run("race", discs=8)
        par = invitation.text.split("par ")[1].split()[0]
        assert f"Par: {par}\n" in (await ann.press(invitation, "Join")).text


async def test_two_shard_processes_share_one_database(discord, start, postgres_url):
    url = str(postgres_url).replace("postgresql:", "postgres:") + "&sslmode=prefer"
    zero, _ = await asyncio.gather(*(start(url, SHARD_COUNT="2", SHARD_IDS=n) for n in "01"))
    await until(lambda: discord.synced)
    west, east = User(discord, 1, 100, shard=0), User(discord, 2, 200, shard=1)
    one, other = await asyncio.gather(west.run("daily"), east.run("daily"))
    assert one.text == other.text
    await west.press(one, routes(one)[0])
    await zero.kill()
    assert len(discord.synced) == 1
    assert moves(await User(discord, 1, 200, shard=1).run("daily")) == 1


async def test_two_processes_share_once_and_write_nothing_for_a_tap_or_a_page(
    discord, start, sqlite_url, ann
):
    def claims():
        with closing(sqlite3.connect(sqlite_url.database)) as database:
            return database.execute("SELECT count(*) FROM interactions").fetchone()[0]

    bots = await asyncio.gather(start(sqlite_url), start(sqlite_url))
    board = await ann.run("play", discs=1, mode="solo")
    await ann.press(await ann.run("solve", discs=5), "Next")
    board = await ann.press(board, "A → C")
    assert claims() == 1
    await (await ann.click(board, "Share")).message()
    for bot in bots:
        await bot.kill(signal.SIGTERM)  # which lets both finish
    assert claims() == 2
    assert sum("Solved" in m.text and not m.private for m in discord.messages.values()) == 1
