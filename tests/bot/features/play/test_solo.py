async def test_a_solo_game_is_private_and_leaves_the_channel_free(ann, bob):
    solo = await ann.run("play", discs=2, mode="solo")
    shared = await bob.run("play", discs=3)
    assert (solo.private, shared.private) == (True, False)
    await bob.run("move", moves="AC")
    assert "Moves: 0 · Par: 3" in (await ann.run("play", mode="solo")).lines
    assert not (await ann.finish(solo)).followups
    assert "Solved" in solo.text
    assert (await ann.press(solo, "Play again")).private


async def test_asking_again_brings_it_back_until_it_is_given_up(ann, bob):
    await ann.tap(await ann.run("play", mode="solo"), "AB")
    assert "Moves: 0 · Par: 15" in (await bob.run("play", mode="solo")).lines
    assert not (await ann.run("play", mode="solo")).followups
    again = await ann.run("play", mode="solo", discs=6)
    assert "Moves: 1 · Par: 15" in again.lines
    assert "Give up" in again.followups[0].text
    playing = again.lines
    await ann.press(again, "Give up")
    assert again.labels == ["Keep playing", "Really give up"]
    await ann.press(again, "Keep playing")
    assert again.lines == playing
    await ann.press(again, "Give up")
    await ann.press(again, "Really give up")
    assert again.lines[0] == "Gave up"
    assert "Moves: 0 · Par: 63" in (await ann.run("play", mode="solo", discs=6)).lines


async def test_move_and_stop_are_about_the_channels_game(ann):
    await ann.run("play", mode="solo")
    assert (await ann.run("move", moves="AB")).refuses("your private game")
    assert (await ann.run("stop")).refuses("your private game")


async def test_stop_asks_first_if_it_may_have_been_meant_for_a_private_game(ann, bob, moderator):
    board = await ann.run("play")
    solo, _ = [await person.run("play", mode="solo") for person in (moderator, bob)]
    assert (await bob.run("stop")).refuses("Manage Messages")
    question = await moderator.run("stop")
    assert question.refuses("not your private one")
    await ann.tap(board, "AB")
    assert "Moves: 1 · Par: 15" in board.lines
    stopped = await moderator.press(question, "Stop the channel's game")
    assert (stopped.private, stopped.lines[0]) == (False, f"Stopped by {moderator.name}")
    await moderator.tap(solo, "AB")
    assert "Moves: 1 · Par: 15" in solo.lines


async def test_stop_asks_first_however_old_the_private_game_is(env, ann, bob):
    await bob.tap(await bob.run("play", mode="solo"), "AB")
    await ann.run("play")
    await env.advance_time(2 * 24 * 3600)
    await bob.run("play", mode="solo")
    assert (await bob.run("stop")).refuses("not your private one")


async def test_stop_asks_first_after_a_daily_puzzle_that_was_begun_elsewhere(ann, moderator):
    await moderator.in_dm().run("daily")
    await ann.run("play")
    await moderator.run("daily")
    assert (await moderator.run("stop")).refuses("not your private one")
