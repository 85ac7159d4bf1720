"""`/hanoi move` from someone who also has a private game."""

import pytest

from hanoi_core import Puzzle

PLAY = "Play in the channel's game"


def solution(discs, between=" "):
    return between.join(move.source + move.target for move in Puzzle.tower(discs).solution())


@pytest.mark.parametrize("discs", [3, 10])
async def test_nothing_is_played_until_the_player_says_so(ann, bob, posts, restart, discs):
    await ann.run("play", discs=discs)
    await bob.run("play", discs=discs, mode="solo")
    question = await bob.run("move", moves=solution(discs).lower())
    assert question.refuses("not your private one")
    assert (question.labels, question.followups, len(posts())) == ([PLAY], [], 1)
    assert "Moves: 0 " in (await ann.run("play")).text
    await restart()
    won = await bob.press(question, PLAY)
    assert (won.private, "Solved" in won.text, won.followups) == (False, True, [])
    assert (await bob.press(question, PLAY)).refuses("That game is over.")
    assert "Moves: 0 " in (await bob.run("play", mode="solo")).text


async def test_they_are_asked_again_only_after_going_back_to_their_own_game(env, ann, bob):
    await ann.run("play")
    solo = await bob.run("play", mode="solo")
    await bob.press(await bob.press(await bob.run("move", moves="AB"), PLAY), "Undo")
    assert not (await bob.run("move", moves="AB")).private
    await ann.run("move", moves="AC")
    board = await bob.run("move", moves="BC")
    assert ("Moves: 3 · Par: 15" in board.lines, board.followups) == (True, [])
    await env.advance_time(1)
    await bob.tap(solo, "AB")
    assert (await bob.run("move", moves="AB")).labels == [PLAY]


async def test_starting_the_channels_game_counts_only_after_the_private_one(ann, bob, server):
    await ann.run("play", mode="solo")
    await ann.run("play")
    assert not (await ann.run("move", moves="AB")).private
    bob = bob.at(server.create_text_channel("other"))
    await bob.run("play")
    await bob.run("daily")
    assert (await bob.run("move", moves="AB")).labels == [PLAY]


async def test_a_private_game_that_is_over_or_elsewhere_brings_no_question(ann, bob):
    await ann.run("play")
    await bob.in_dm().run("play", mode="solo")
    await bob.finish(await bob.run("play", discs=1, mode="solo"))
    assert not (await bob.run("move", moves="AB")).private


async def test_the_list_is_not_played_on_a_board_that_has_changed(ann, bob):
    board = await ann.run("play")
    await bob.run("play", mode="solo")
    question = await bob.run("move", moves="AC")
    await ann.tap(board, "AB")
    assert (await bob.press(question, PLAY)).refuses("The board has changed")
    assert "Moves: 1 · Par: 15" in (await ann.run("play")).lines


@pytest.mark.parametrize(
    ("moves", "why"),
    [("BC", "B is empty"), ("disk 2 A C", "disc 2"), (solution(11, ""), "send it in parts")],
    ids=["illegal", "wrong disc", "too long"],
)
async def test_a_list_that_the_button_could_not_play_is_refused_at_once(ann, bob, moves, why):
    await ann.run("play", discs=11)
    await bob.run("play", mode="solo")
    refusal = await bob.run("move", moves=moves)
    assert refusal.refuses("not your private one")
    assert (why in refusal.text, refusal.labels) == (True, [])
