import re

import discord
import pytest


@pytest.fixture
def no_files(server):
    overwrite = discord.PermissionOverwrite(attach_files=False)
    return server.create_text_channel("plain", overwrites={server.default_role: overwrite})


async def test_boards_are_pictures_with_alt_text(ann):
    board = await ann.run("play", discs=3)
    before = await board.file()
    await ann.tap(board, "AC")
    assert before.startswith(b"\x89PNG")
    assert await board.file() != before
    [gallery] = board.components(discord.ComponentType.media_gallery)
    assert gallery["items"][0]["description"] == "A: 3 2 · B: – · C: 1\nLast move: A → C"
    assert (await (await ann.run("lookup", discs=64, k="last")).file()).startswith(b"\x89PNG")


async def test_text_is_drawn_on_request_or_without_attach_files(ann, no_files):
    for board in (
        await ann.run("play", discs=2, style="text"),
        await ann.at(no_files).run("play", discs=2),
        await ann.at(no_files).run("lookup", discs=2, k="1"),
    ):
        assert not board.message.attachments
        assert "==2==" in board.text
    assert (
        "A: – · B: – · C: 64–1" in (await ann.at(no_files).run("lookup", discs=64, k="last")).text
    )


async def test_a_code_sets_the_puzzle_and_its_size(ann):
    board = await ann.run("play", discs=8, puzzle="cca-aac")
    assert {"A: 3 · B: – · C: 2 1", "Goal  A: 2 1 · B: – · C: 3"} <= {*board.lines}
    await ann.tap(board, "AB CB CA BA BC")
    assert {"🎯 Solved right on par!", "-# Code: `CCA-AAC`"} <= {*board.lines}


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        ("scrambel", "`scrambel` is not a puzzle"),
        ("AB-AB", "already its goal"),
        ("A" * 13 + "-" + "C" * 13, "at most 12 discs"),
    ],
)
async def test_a_bad_puzzle_starts_nothing(ann, puzzle, reason):
    assert (await ann.run("play", puzzle=puzzle)).refuses(reason)
    assert (await ann.run("stop")).refuses("no game")


@pytest.mark.parametrize(
    ("typed", "values"),
    [("", ["tower", "scramble"]), ("Sc", ["scramble"]), ("cca-aac", ["CCA-AAC"]), ("cca-", [])],
)
async def test_puzzles_are_suggested(ann, typed, values):
    choices = await ann.actor.autocomplete(ann.channel, "hanoi play", "puzzle", typed)
    assert [choice["value"] for choice in choices] == values


async def test_following_hints_solves_a_scramble_at_par(ann, bob):
    board = await ann.run("play", discs=3, puzzle="Scramble")
    par = int(re.search(r"Par: (\d+)", board.text)[1])
    for left in range(par, 0, -1):
        hint = await bob.press(board, "Hint")
        assert hint.private
        assert f"{left} move" in hint.text
        assert not (await ann.press(board, re.search(". → .", hint.text)[0])).followups
    assert "🎯 Solved right on par!" in board.lines
    assert "hint" not in board.text  # bob only watched


async def test_a_lone_players_hint_is_on_the_board_and_a_shared_one_is_private(ann, bob):
    board = await ann.run("play", discs=3)
    assert not (await ann.press(board, "Hint")).followups
    assert ("Hint: A → C · 7 moves to go" in board.lines, board.green) == (True, ["A → C"])
    await ann.tap(board, "AC")
    await bob.tap(board, "AB")
    assert (await bob.press(board, "Hint")).private
    assert ("Hint:" in board.text, board.green) == (False, [])


async def test_a_hint_on_an_old_board_brings_it_up_to_date(env, ann, bob):
    old = await ann.run("play", discs=2)
    await ann.run("move", moves="AB AC")
    [note] = (await bob.press(old, "Hint")).followups
    assert ("B → C" in note.text, "Moves: 2 · Par: 3" in old.lines) == (True, True)
    await ann.run("move", moves="BC")
    await env.advance_time(3)
    assert "over" in (await ann.press(old, "Hint")).followups[0].text
    assert "Solved" in old.text


async def test_replay_is_a_private_animation(env, ann, bob):
    await ann.run("play", discs=2)
    replay = await bob.press(await ann.run("move", moves="AB AC BC"), "Replay")
    assert replay.private
    assert env.http_requests[-2].json["type"] == 5  # deferred
    assert (await replay.file()).startswith(b"GIF89a")
    assert "Thinned" not in replay.text


async def test_a_long_replay_says_that_it_leaves_moves_out(ann):
    await ann.run("play", discs=1)
    won = await ann.run("move", moves="AB BA " * 100 + "AC")
    assert "shows 127 of the moves" in (await ann.press(won, "Replay")).text


async def test_replay_needs_moves_and_attach_files(ann, no_files):
    await ann.run("play")
    assert "Replay" not in (await ann.run("stop")).enabled
    board = await ann.at(no_files).run("play", discs=1)
    await ann.tap(board, "AC")
    assert "Replay" not in board.enabled


async def test_best_solution_opens_the_pager_on_that_puzzle(ann, bob):
    await ann.run("play", puzzle="BAAAA-CCCCC")
    page = await bob.press(await ann.run("stop"), "Best solution")
    assert page.private
    assert page.lines[:2] == ["5 discs · 31 moves · page 1 of 2", "A: 5 4 3 2 · B: 1 · C: –"]
    await bob.press(page, "Next")
    assert "31. disc 1: A → C" in page.lines


async def test_play_again_starts_one_of_the_same_kind(ann, bob):
    await ann.run("play", discs=3, mode="turns", style="text")
    again = await bob.press(await ann.run("stop"), "Play again")
    assert "A: 3 2 1 · B: – · C: –" in again.lines
    assert "Take turns" in again.text
    assert not again.message.attachments
    assert "Stopped" in (await bob.run("stop")).text


async def test_after_a_code_comes_a_scramble(ann):
    code = "A" * 12 + "-" + "C" * 12
    await ann.run("play", puzzle=code)
    stopped = await ann.run("stop")
    again = await ann.press(stopped, "Play again")
    assert "Goal" in again.text or "12 11 10 9 8 7 6 5 4 3 2 1" not in again.text
    assert "already started" in (await ann.press(stopped, "Play again")).followups[0].text
