from bot.drawing import picture
from hanoi_core import Board


async def test_the_picture_points_out_the_hinted_move_and_not_the_last(ann):
    board = await ann.run("play", discs=2)
    await ann.tap(board, "AB")
    await ann.press(board, "Hint")
    assert await board.file() == picture.draw(Board("BA"), ("A", "C"), None, made=False)


async def test_in_turns_even_the_first_movers_hint_is_private(ann):
    board = await ann.run("play", discs=2, mode="turns")
    await ann.tap(board, "AB")
    before = board.lines
    assert (await ann.press(board, "Hint")).refuses("Best move: **A → C**")
    assert (board.lines, board.green) == (before, [])


async def test_a_hint_is_counted_once_for_a_position(ann, restart):
    board = await ann.run("play", discs=2)
    await ann.press(board, "Hint")
    await restart()
    await ann.press(board, "Hint")
    assert board.green == ["A → B"]
    await ann.tap(board, "AB")
    await ann.press(board, "Hint")
    await ann.finish(board)
    assert "2 hints" in board.lines


async def test_a_hint_that_was_seen_before_an_undo_is_not_counted_again(ann):
    board = await ann.run("play", discs=2)
    for label in "Hint", "A → B", "Hint", "Undo", "Hint":
        await ann.press(board, label)
    await ann.finish(board)
    assert "2 hints · 1 undo" in board.lines


async def test_review_does_not_draw_a_mistake_as_a_hint(ann):
    board = await ann.run("play", discs=2)
    await ann.tap(board, "AB AC BA AC")
    review = await ann.press(board, "Review")
    assert "Played: B → A" in review.lines
    assert await review.file() != picture.draw(Board("BC"), ("B", "A"), None, made=False)


async def test_only_those_who_started_the_game_or_moved_in_it_have_their_hints_counted(
    ann, bob, moderator
):
    board = await ann.run("play", discs=2)
    assert (await moderator.press(board, "Hint")).refuses("Best move")
    await ann.press(board, "Hint")
    await bob.tap(board, "AB")
    await moderator.press(board, "Hint")
    await ann.tap(board, "AC")
    await bob.press(board, "Hint")
    await bob.finish(board)
    assert "2 hints" in board.lines
