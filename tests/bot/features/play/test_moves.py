from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.model.actor import Actor
from bot.model.game import Game, Mode
from hanoi_core import HanoiError, Puzzle, read_moves


async def type_moves(person, board, text):
    return await person.submit(await person.press(board, "Type moves"), text)


async def test_undo_takes_back_a_tap_or_a_whole_list(ann):
    board = await ann.run("play", discs=3)
    assert "Undo" not in board.enabled
    await ann.tap(board, "AC")
    await type_moves(ann, board, "AB\nCB\nAC")
    await ann.press(board, "Undo")
    assert {"A: 3 2 · B: – · C: 1", "Moves: 1 · Par: 7"} <= {*board.lines}
    assert "Last: A → C" in board.text
    await ann.press(board, "Undo")
    assert "Undo" not in board.enabled
    await type_moves(ann, board, "AC AB CB AC BA BC AC")
    assert {"2 undos", f"Played by {ann.name}"} <= {*board.lines}


async def test_undo_is_for_the_mover_the_starter_or_a_moderator(ann, bob, moderator, join):
    board, bystander = await ann.run("play"), join("bystander")
    for person in bob, ann, moderator:
        await bob.tap(board, "AB")
        assert (await bystander.press(board, "Undo")).refuses("only if you made it")
        await person.press(board, "Undo")
        assert "Moves: 0 · Par: 15" in board.lines


async def test_a_click_from_before_an_undo_is_still_outdated(ann, bob):
    old, board = await ann.run("play"), await ann.run("play")
    await ann.tap(board, "AB")
    await ann.press(board, "Undo")
    assert (await bob.tap(old, "AC")).followups
    assert "Moves: 0 · Par: 15" in old.lines


async def test_in_turns_nobody_moves_twice_in_a_row_for_a_minute(env, ann, bob):
    board = await ann.run("play", discs=3, mode="turns")
    assert (await ann.run("move", moves="AC AB")).refuses("one move at a time")
    await ann.tap(board, "AC")
    assert (await ann.tap(board, "AB")).refuses("in 60 seconds")
    await bob.tap(board, "AB")
    await env.advance_time(59)
    assert (await bob.tap(board, "CB")).refuses("in 1 second.")
    await env.advance_time(1)
    await bob.tap(board, "CB")
    assert "Moves: 3 · Par: 7" in board.lines


async def test_an_undo_gives_the_turn_back_and_does_not_restart_the_wait(env, ann, bob):
    board = await ann.run("play", mode="turns")
    await ann.tap(board, "AB")
    await env.advance_time(40)
    await bob.tap(board, "AC")
    await env.advance_time(10)
    await bob.press(board, "Undo")
    assert (await ann.tap(board, "AC")).refuses("in 10 seconds")


async def test_a_dialog_outlives_a_restart(ann, restart):
    board = await ann.run("play", discs=2)
    dialog = await ann.press(board, "Type moves")
    await restart()
    await ann.submit(dialog, "AB AC BC")
    assert "Solved" in board.text


async def test_a_list_typed_on_an_outdated_board_is_handed_back(ann, bob):
    board = await ann.run("play", discs=3)
    dialog = await ann.press(board, "Type moves")
    await bob.tap(board, "AC")
    [note] = (await ann.submit(dialog, "AB\nCB")).followups
    assert note.private
    assert "You typed:\n```\nAB\nCB\n```" in note.text
    assert "Moves: 1 · Par: 7" in board.lines


async def test_lists_are_short_once_two_people_have_moved(ann, bob):
    board = await ann.run("play")
    await type_moves(ann, board, "AB BA " * 6)
    assert (await type_moves(bob, board, "AB BA " * 6)).refuses("at most 8 moves")
    await bob.tap(board, "AB")
    assert (await type_moves(ann, board, "BA AB " * 4 + "BA")).refuses("at most 8 moves")
    await type_moves(ann, board, "BA AB " * 4)
    assert "Moves: 21 · Par: 15" in board.lines


def test_a_game_stops_taking_moves_at_20_000():
    actor = Actor(1, 2, datetime(2026, 1, 1, tzinfo=UTC))
    game = replace(Game.begin(3, actor, Puzzle.tower(3), Mode.TOGETHER), moves=19_999)
    game = game.play(actor, read_moves("AB"))
    with pytest.raises(HanoiError, match="up to 20,000 moves"):
        game.play(actor, read_moves("BA"))


async def test_a_long_list_is_handed_back_whole_and_can_be_sent_again(ann):
    board = await ann.run("play", discs=10)
    rows = [f"{a} {b}" for _, a, b in board.puzzle.solution()][:990]
    typed = "\n".join(["```", *rows, "oops", "```"])
    note = await ann.submit(await ann.press(board, "Type moves"), typed)
    handed_back = "".join(seen.text.split("```")[-2] for seen in (note, *note.followups))
    assert handed_back.split() == " ".join([*rows, "oops"]).split()
    await ann.submit(await ann.press(board, "Type moves"), handed_back.replace("oops", ""))
    assert "Moves: 990" in board.text


async def test_in_turns_the_box_suggests_one_move(ann):
    dialog = await ann.press(await ann.run("play", mode="turns"), "Type moves")
    assert "one move at a time" in str(dialog.result.modal)
    assert "AC AB" not in str(dialog.result.modal)


async def test_a_tap_after_someone_elses_undo_is_not_told_that_they_moved(env, ann, bob):
    board = await ann.run("play")
    await ann.tap(board, "AB AC")
    copy = await bob.run("play")
    await env.advance_time(1)
    await ann.press(board, "Undo")
    [note] = (await bob.press(copy, "B → C")).followups
    assert "took a move back" in note.text


@pytest.mark.parametrize(
    ("command", "options", "done"),
    [("move", {"moves": "AB AC"}, "You played 2 moves."), ("stop", {}, "The game has ended.")],
)
@pytest.mark.parametrize("code", [50013, 50035, 12345])
async def test_a_refused_answer_says_what_was_done_all_the_same(
    env, ann, command, options, done, code
):
    await ann.run("play", style="text")
    env.inject_error("POST", "/interactions/*", status=400, code=code)
    note = await ann.run(command, **options)
    assert note.refuses(done)
    assert "try again" not in note.text
