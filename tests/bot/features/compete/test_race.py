import pytest


async def test_an_invitation_gives_nothing_away_and_leaves_the_channel_free(ann):
    invitation = await ann.run("race", puzzle="CCA-AAC")
    assert invitation.lines[0] == "Race · 3 discs · par 5"
    assert not any(secret in str(invitation.message.components) for secret in ["CCA", "A: "])
    assert not invitation.message.attachments
    assert "Moves: 0 · Par: 15" in (await ann.run("play")).lines


async def test_everyone_gets_the_same_puzzle_once_and_no_help(ann, bob):
    invitation = await ann.run("race")
    mine, theirs = await ann.press(invitation, "Join"), await bob.press(invitation, "Join")
    assert mine.private
    assert mine.puzzle == theirs.puzzle
    assert all("→" in label for label in mine.labels)
    assert "Code" not in mine.text
    await ann.press(mine, mine.enabled[0])
    again = await ann.press(invitation, "Join")
    assert again.lines == mine.lines
    await ann.finish(again)
    over = await ann.press(invitation, "Join")
    assert f"-# Code: `{theirs.puzzle.code}`" in over.lines
    assert over.labels[-5:] == ["Replay", "Best solution", "Play again", "Share", "Standings"]


async def test_the_card_shows_the_leaders_by_moves_and_then_tenths(env, join, draw_cards, posts):
    people = [join(f"player{n}") for n in range(5)]
    card = await people[0].run("race", discs=2, puzzle="tower")
    for person, seconds, detours in zip(
        people, [1, 30.15, 30, 30.05, 5], [1, 0, 0, 0, 2], strict=True
    ):
        board = await person.press(card, "Join")
        await env.advance_time(seconds)
        await person.finish(board, detours)
    assert "Time: 0:05.0 · Place so far: 5" in board.lines
    await draw_cards()
    later = [
        "`#3` `player1` · 3 moves · 0:30.1",
        "`#4` `player0` · 5 moves · 0:01.0",
        "`#5` `player4` · 7 moves · 0:05.0",
    ]
    first = "`#1` `player2` and `player3` · 3 moves · 0:30.0"
    assert (card.lines[2:-1], len(posts())) == ([first, *later, "5 of 5 finished"], 1)
    table = await people[1].press(card, "Standings")
    assert table.private
    later[0] += " ◄"
    assert table.lines[2:] == [f"`#1` `player{n}` · 3 moves · 0:30.0" for n in (2, 3)] + later


@pytest.mark.parametrize(("pupils", "pages"), [(25, 1), (26, 2)])
async def test_standings_list_every_finish_and_the_starter_also_sees_the_rest(
    env, ann, join, pupils, pages
):
    card = await ann.run("race", discs=1, puzzle="tower")
    people = [join(f"pupil{n}") for n in range(pupils)]
    boards = [await pupil.press(card, "Join") for pupil in people]
    for pupil, board in zip(people[:12], boards, strict=False):
        await env.advance_time(1)
        await pupil.finish(board)
    assert (await people[0].press(card, "Standings")).text.count("`pupil") == 12
    assert (await people[-1].press(card, "Standings")).text.count("not finished") == 1
    table = await ann.press(card, "Standings")
    texts = [table.text]
    while "Next" in table.enabled:
        texts.append((await ann.press(table, "Next")).text)
    assert (len(texts), "".join(texts).count("not finished")) == (pages, pupils - 12)


async def test_a_finish_counts_even_if_its_answer_is_lost(env, ann, draw_cards):
    card = await ann.run("race", discs=1, puzzle="tower")
    board = await ann.press(card, "Join")
    await draw_cards()
    env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ann.actor.click(board.message, label="A → C")
    await draw_cards()
    assert f"`#1` {ann.name}" in card.text


async def test_a_race_closes_after_a_day_and_its_boards_turn_into_endings(
    env, ann, bob, draw_cards
):
    card = await ann.run("race")
    board = await ann.press(card, "Join")
    await draw_cards()
    await env.advance_time(24 * 3600 - 3)
    assert (await bob.press(card, "Join")).refuses("`/hanoi race`")
    await draw_cards()
    assert (card.lines[1:3], card.labels) == (
        ["🏁 The race is over", "Nobody finished."],
        ["Standings"],
    )
    [note] = (await ann.press(board, board.enabled[0])).followups
    assert "did not count" in note.text
    assert (board.lines[0], "Moves: 0" in board.text) == ("🏁 The race is over", True)
    assert board.enabled == ["Best solution", "Play again", "Standings"]
    assert "page 1" in (await ann.press(board, "Best solution")).text
    standings = await ann.press(board, "Standings")
    assert (standings.lines[0], "0 of 1 finished" in standings.text) == (
        "Standings · race over",
        True,
    )


async def test_a_card_becomes_the_podium_when_the_day_is_up(ann, draw_cards):
    card = await ann.run("race")
    await draw_cards(24 * 3600 - 1)
    assert "Join" in card.labels
    await draw_cards(1)
    assert card.labels == ["Standings"]


async def test_ending_a_race_turns_its_card_into_the_podium(env, ann, bob, moderator, posts):
    card = await ann.run("race", discs=1, puzzle="tower")
    board = await bob.press(card, "Join")
    await env.advance_time(3690)
    await bob.finish(board)
    assert (await bob.press(card, "End race")).refuses("or a moderator")
    await moderator.press(card, "End race")
    assert card.lines[1:3] == ["🏁 The race is over", f"`#1` {bob.name} · 1 move · 1:01:30.0"]
    assert (card.labels, len(posts())) == (["Standings"], 1)


async def test_end_race_asks_first_while_someone_is_racing(ann, bob, draw_cards):
    card = await ann.run("race")
    board = await bob.press(card, "Join")
    question = await ann.press(card, "End race")
    assert question.refuses("1 player is still racing")
    await ann.press(question, "Keep racing")
    assert "Moves: 1" in (await bob.press(board, board.enabled[0])).text
    await ann.press(await ann.press(card, "End race"), "Really end race")
    await draw_cards()
    assert card.labels == ["Standings"]
    assert "The race is over" in (await bob.press(board, board.enabled[0])).text


async def test_race_offers_the_way_back_or_a_new_race(ann, bob, posts):
    board = await bob.press(await ann.run("race", discs=3), "Join")
    await bob.press(board, board.enabled[0])
    offer = await bob.run("race", puzzle="cca-aac")
    assert (offer.private, offer.labels, len(posts())) == (
        True,
        ["Back to my board", "New race"],
        1,
    )
    assert (await bob.press(offer, "Back to my board")).lines == board.lines
    card = await bob.share(offer, "New race")
    assert (card.lines[0], offer.enabled) == ("Race · 3 discs · par 5", ["Back to my board"])
    newer = await bob.press(card, "Join")
    offer = await bob.run("race")
    assert (await bob.press(offer, "Back to my board #1")).lines == newer.lines
    assert (await bob.press(offer, "Back to my board #2")).lines == board.lines


async def test_a_races_solution_can_be_shared_only_elsewhere_or_once_it_is_over(env, ann):
    async def call_tree(person, board):
        await person.finish(board)
        return await person.press(await person.press(board, "Best solution"), "Call tree")

    card = await ann.run("race", puzzle="CCA-AAC")
    tree = await call_tree(ann, await ann.press(card, "Join"))
    assert (await ann.press(tree, "Share")).refuses("Others can still play")
    in_dm = ann.in_dm()
    await in_dm.share(await call_tree(in_dm, await in_dm.run("play", puzzle="CCA-AAC")))
    await ann.press(card, "End race")
    assert not (await ann.share(tree)).private


async def test_a_tower_race_hides_and_refuses_nothing(ann, bob):
    await bob.run("race", puzzle="tower")
    page, move = await ann.run("solve", discs=4), await ann.run("lookup", discs=4, k="5")
    board = await ann.run("play")
    assert [(seen.private, seen.followups) for seen in (page, move, board)] == [(False, [])] * 3
    await ann.press(board, "Hint")
    assert "Hint: A → B" in board.text
    await ann.finish(board)
    assert not (await ann.press(board, "Play again")).private
    for private in await ann.press(page, "Call tree"), await ann.press(move, "Why?"):
        assert not (await ann.share(private)).private


async def test_play_again_after_a_race_is_solo(ann):
    board = await ann.press(await ann.run("race", discs=2), "Join")
    await ann.finish(board)
    again = await ann.press(board, "Play again")
    assert again.private
    assert "Give up" in again.labels


async def test_a_card_that_has_not_changed_is_not_edited(env, ann, draw_cards):
    card = await ann.run("race")
    for _ in range(3):
        await ann.press(card, "Standings")
        await draw_cards()
    assert not [request for request in env.http_requests if request.method == "PATCH"]


async def test_a_name_leaves_a_podium_a_day_after_the_race(env, ann, draw_cards):
    card = await ann.run("race", discs=1, puzzle="tower")
    await ann.finish(await ann.press(card, "Join"))
    await ann.press(card, "End race")
    await draw_cards(47 * 3600)
    assert ann.name in card.text
    await ann.press(await ann.run("forget"), "Delete my data")
    await draw_cards()
    assert ann.name not in card.text


async def test_nothing_says_that_an_ended_race_goes_on(env, ann, bob, moderator, posts):
    card = await ann.run("race")
    board = await bob.press(card, "Join")
    await bob.press(board, board.enabled[0])
    question = await ann.press(card, "End race")
    await moderator.press(await moderator.press(card, "End race"), "Really end race")
    assert "The race is over" in (await ann.press(question, "Keep racing")).text

    offer = await bob.run("race")
    assert offer.refuses("Your race here ended")
    assert (offer.labels, len(posts())) == (["Standings", "New race"], 1)
    await bob.press(board, board.enabled[0])
    shared = await bob.share(board)
    assert ("Not finished in time." in shared.lines, shared.labels) == (True, ["Standings"])
    await bob.share(offer, "New race")
    assert not (await bob.run("race")).private


async def test_a_racer_gets_back_to_their_result_after_the_race(ann, bob, moderator):
    card = await ann.run("race", puzzle="CCA-AAC")
    await ann.finish(await ann.press(card, "Join"), detours=1)
    await bob.press(card, "Join")
    assert (await bob.press(card, "Standings")).labels == ["Back to my board"]
    await ann.press(await ann.press(card, "End race"), "Really end race")
    assert (await moderator.press(card, "Standings")).labels == []
    assert "Not finished" in (await bob.press(await bob.press(card, "Standings"), "My result")).text
    result = await ann.press(await ann.press(card, "Standings"), "My result")
    assert {"Review", "Replay", "Share"} <= {*result.enabled}
    shared = await ann.share(result)
    assert ("Place: 1" in shared.text, shared.labels) == (True, ["Standings"])


async def test_a_racer_who_has_finished_is_offered_their_board_and_no_second_race(ann, posts):
    await ann.finish(await ann.press(await ann.run("race", discs=2), "Join"))
    offer = await ann.run("race")
    assert (offer.private, len(posts())) == (True, 1)
    assert "Solved" in (await ann.press(offer, "Back to my board")).text
