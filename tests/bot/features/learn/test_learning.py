import re

import pytest

from bot import locales
from bot.features.learn.views.binary import duration
from bot.features.learn.views.download import download_view
from hanoi_core import HanoiError, Puzzle, solve_recursive
from hanoi_core.phrases import ENGLISH, and_list

PROGRAM = (
    "Enter n: Move disk 1 from A to B\r\nMove disk 2 from A to C\r\nMove disk 1 from B to C\r\n"
)


async def test_a_typed_solution_gets_a_private_verdict(ann):
    verdict = await ann.run("check", discs=2, moves="ab ac bc")
    assert verdict.private
    assert verdict.lines[0] == "Solved in 3 moves, the fewest possible, from A to C."
    assert "--goal" not in verdict.text


async def test_a_failed_check_shows_the_board(ann):
    verdict = await ann.run("check", discs=3, moves="AC AC")
    assert verdict.refuses("Move 2 (line 1) is wrong")
    assert (await verdict.file()).startswith(b"\x89PNG")


async def test_without_moves_a_box_opens_and_outlives_a_restart(ann, restart):
    dialog = await ann.run("check", discs=2)
    assert "4,000 characters? Use the file" in str(dialog.result.modal)
    await restart()
    verdict = await ann.submit(dialog, PROGRAM)
    assert verdict.private
    assert verdict.lines[0] == "Solved in 3 moves, the fewest possible, from A to C."


async def test_a_goal_holds_in_the_box_too(ann):
    assert "from A to B" in (await ann.run("check", discs=2, moves="AC AB CB")).text
    verdict = await ann.submit(await ann.run("check", discs=2, goal="C"), "AC AB CB")
    assert verdict.refuses("wrong peg, B instead of C")


async def test_a_drawing_says_which_peg_is_which(ann):
    verdict = await ann.run("check", discs=3, moves="X>Z X>Y Z>X X>Z Y>Z Y>X Z>Y")
    assert "-# In the drawing: A = X · B = Y · C = Z" in verdict.lines


async def test_a_file_saved_by_powershell(ann):
    verdict = await ann.run("check", discs=2, file=("out.txt", PROGRAM.encode("utf-16")))
    assert "Solved" in verdict.text


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"file": ("big.txt", b" " * (5 * 2**20 + 1))}, "up to 5 MiB here. The `hanoi check`"),
        ({"file": ("long.txt", b"AB\nBA\n" * 32_768)}, "more than 65,535 moves. The `hanoi check`"),
        ({"file": ("photo.png", b"\x89PNG\r\n\x1a\n\0\0")}, "not text"),
        ({"file": ("a.txt", b"AC"), "moves": "AB"}, "either"),
        ({"moves": "AC ``` @everyone **x**"}, "`AC ''' @everyone **x**`"),
    ],
    ids=["size", "length", "binary", "both", "markdown"],
)
async def test_what_cannot_be_checked_is_refused(ann, options, reason):
    assert (await ann.run("check", discs=2, **options)).refuses(reason)


async def test_a_game_passes_over_nothing_but_takes_a_page(ann):
    await ann.run("play", discs=2)
    assert (await ann.run("move", moves="Move disk 2 from A to C")).refuses("not disc 2")
    assert (await ann.run("move", moves=PROGRAM)).refuses("From `Enter n:")
    page = await ann.run("solve", discs=2)
    assert "Solved" in (await ann.run("move", moves=page.text)).text


async def test_why_is_a_chain_of_reasons_from_the_goal_to_the_move(ann, bob):
    why = await bob.press(await ann.run("lookup", discs=4, k="6th"), "Why?")
    assert why.private
    assert why.lines[2:7] == [
        "A: 4 1 · B: 3 · C: 2",
        "- The goal is to get the tower from A to C.",
        "- Disc 4 must get to C, so discs 1–3 first go to B, out of its way.",
        "- Disc 3 is on B already, so discs 1–2 follow it there from C.",
        "- Disc 1 is out of the way on A, so disc 2 goes C → B.",
    ]
    binary = await bob.press(why, "In binary")
    for words in (
        "`110`, because 4 + 2 = 6",
        "1 + 1 = 2",
        "A → C → B → A",
        "**C → B**",
        "15 seconds",
    ):
        assert words in binary.text


async def test_a_long_chain_starts_in_full_and_explains_its_short_lines(ann):
    why = await ann.press(await ann.run("lookup", discs=6, k="21"), "Why?")
    assert [line for line in why.lines if line.startswith("- ")] == [
        "- The goal is to get the tower from A to C.",
        "- Disc 6 must get to C, so discs 1–5 first go to B, out of its way.",
        "- Disc 5 is on B already, so discs 1–4 follow it there from C.",
        "- Disc 4 must get to B, so discs 1–3 first go to A, out of its way.",
        "- Disc 3 is on A. Next: 1–2 → A.",
        "- Disc 2 must go to A. First: 1 → C.",
        "- Nothing is on top of disc 1, so it goes B → C.",
    ]
    assert "In the short lines" in why.text


async def test_the_chain_of_the_legend_has_pages_and_skips_no_disc(ann, bob):
    why = await ann.press(await ann.run("lookup", discs=64, k="last"), "Why?")
    text = why.text
    while "Next" in why.enabled:
        text += (await ann.press(why, "Next")).text
    assert re.findall(r"- Disc (\d+) is on C", text) == [str(disc) for disc in range(64, 1, -1)]
    assert "about 585 billion years" in (await ann.press(why, "In binary")).text
    shared = await ann.share(why)
    for person in ann, bob:
        copy = await person.press(shared, "Previous")
        assert (copy.private, "page 3 of 4" in copy.text) == (True, True)
    assert "page 4 of 4" in shared.text


async def test_a_verdict_leads_with_the_outcome_and_the_bug_and_then_shows_one_place(ann):
    verdict = await ann.run("check", discs=3, moves="AC AB CA AC BC BA CB")
    outcome, bug, place, board, *small_print = verdict.lines
    assert outcome == "Move 3 (line 1) is wrong: C → A should be C → B."
    assert bug.startswith("💡 Likely bug: The second recursive call")
    assert place == "The board before move 3:"
    assert board == "A: 3 · B: 2 · C: 1"
    assert all(line.startswith("-# ") for line in small_print)


@pytest.mark.parametrize("length", [3_975, 3_990, 4_000])
async def test_a_paste_that_fills_the_box_may_have_been_cut(ann, length):
    output = "".join(f"Move disk {d} from rod {a} to rod {b}\n" for d, a, b in solve_recursive(7))
    verdict = await ann.submit(await ann.run("check", discs=7), output[:length])
    assert ("use the `file` option" in verdict.text) == (length > 3_975)
    whole = "AB AC BC".ljust(length - 1) + "."
    assert "`file`" not in (await ann.submit(await ann.run("check", discs=2), whole)).text


async def test_explanations_and_animations_can_be_shown_to_the_class(ann):
    why = await ann.press(await ann.run("lookup", discs=3, k="4"), "Why?")
    film = await ann.press(await ann.run("solve", discs=2), "Watch")
    tree = await ann.press(await ann.run("solve", discs=2), "Call tree")
    for private in why, film, tree, await ann.press(why, "In binary"):
        shared = await ann.share(private)
        assert (shared.private, "Share" in shared.labels) == (False, False)
        heading = {"Why move 4? · 3 discs"} if private is why else set()
        assert {*shared.lines} - {*private.lines} == {f"-# Shared by {ann.name}", *heading}
        assert not private.message.attachments or await shared.file() == await private.file()


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        ("AB AC BC", "✅ Solved in the fewest moves"),
        ("AB AC BA AC", "☑️ Solved with extra moves"),
        ("AB AC", "❌ Not solved"),
        ("AB AB", "❌ Not solved"),
        ('AB Exception in thread "main" java.lang.StackOverflowError', "❌ Not solved"),
    ],
)
async def test_a_shared_verdict_says_who_is_done_and_shows_no_move(ann, moves, outcome):
    shared = await ann.share(await ann.run("check", discs=2, moves=moves))
    assert not shared.private
    assert shared.lines == [f"{ann.name} checked a solution.", f"2 discs · {outcome}"]


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (1, "1 second"),
        (127, "2 minutes"),
        (2**20, "12 days"),
        (2**32, "136 years"),
        (2**54, "571 million years"),
        (3**64, "10^23 years"),
    ],
)
def test_durations(seconds, words):
    assert str(duration(seconds)).endswith(f" about {words}.")


def test_lists_and_large_numbers_are_written_as_each_language_has_them():
    japanese = locales.find("ja")
    assert japanese.write(and_list("ABC")) == "A、B、C"
    assert "5.7億年" in japanese.write(duration(2**54))
    assert "585 миллиардов лет" in locales.find("ru").write(duration(2**64))


async def test_watch_sends_the_animation_up_to_seven_discs(ann, bob):
    film = await bob.press(await ann.run("solve", discs=7), "Watch")
    assert film.private
    assert (await film.file()).startswith(b"GIF89a")
    assert "Thinned" not in film.text


async def test_a_download_of_16_discs_passes_the_check(ann):
    download = await ann.press(await ann.run("solve", discs=16), "Download")
    data = await download.file()
    assert download.private
    assert data.startswith("1. disc 1: A → B\n".encode())
    assert "Solved in 65,535" in (await ann.run("check", discs=16, file=("a.txt", data))).text


async def test_a_download_holds_up_to_20_discs(ann):
    download = await ann.press(await ann.run("solve", discs=20), "Download")
    data = await download.file()
    assert "`/hanoi check` takes up to 65,535 moves" in download.text
    assert data.count(b"\n") == 2**20 - 1


def test_a_download_that_would_pass_the_upload_limit_is_plain():
    _, [file] = download_view(Puzzle.tower(2), 18, ENGLISH).render(ENGLISH)
    assert file.fp.read() == b"A-->B\nA-->C\nB-->C\n"
    with pytest.raises(HanoiError, match="too large"):
        download_view(Puzzle.tower(2), 17, ENGLISH)


async def test_heavy_requests_cool_down_for_that_user_alone(env, ann, bob):
    page, large = await ann.run("solve", discs=2), ("a.txt", b"AB AC BC" + b"\n" * 40_000)
    await ann.press(page, "Watch")
    await ann.press(page, "Download")
    await ann.run("check", discs=2, file=large)
    assert (await ann.press(page, "Download")).refuses("Try again in 10 seconds")
    assert (await ann.run("check", discs=2, file=large)).refuses("cooldown")
    assert "Solved" in (await ann.run("check", discs=2, file=("a.txt", b"AB AC BC"))).text
    assert (await bob.press(page, "Download")).message.attachments
    await env.advance_time(10)
    assert (await ann.press(page, "Download")).message.attachments


async def test_each_check_can_be_shared_and_a_later_class_gets_the_same_tree(env, ann, posts):
    for moves in "AC AC", "AB AB":
        await ann.share(await ann.run("check", discs=3, moves=moves))
    for _ in range(2):
        await ann.share(await ann.press(await ann.run("solve", discs=2, private=True), "Call tree"))
        await env.advance_time(600)
    assert len(posts()) == 4


async def test_a_flood_of_shares_is_refused_and_the_button_stays(env, ann, posts):
    for _ in range(8):
        verdict = await ann.run("check", discs=3, moves="AC AC")
        answer = await ann.press(verdict, "Share")
    assert answer.refuses("Try again in a minute")
    assert 1 < len(posts()) < 8
    await env.advance_time(60)
    assert not (await ann.share(verdict)).private


async def test_a_private_solution_shares_the_page_that_it_is_on(ann, bob):
    assert "Share" not in (await ann.run("solve", discs=5)).labels
    page = await ann.run("solve", discs=5, private=True)
    await ann.press(page, "Next")
    shared = await ann.share(page)
    assert (shared.private, "page 2 of 2" in shared.text) == (False, True)
    assert (f"Shared by {ann.name}" in shared.text, "Share" in shared.labels) == (True, False)
    assert (await bob.press(shared, "First")).private


@pytest.mark.parametrize(("discs", "rows"), [(4, 1), (5, 3), (7, 3), (10, 2), (64, 2)])
async def test_a_solution_has_few_rows_of_buttons(ann, discs, rows):
    page = await ann.run("solve", discs=discs)
    assert sum(part["type"] == 1 for part in page.message.components) == rows
    assert ("Next" in page.labels) == (discs > 4)


async def test_a_shared_verdict_has_the_size_that_was_asked_for(ann):
    runs = "2 disks\nAB\nAC\nBA\n3 disks\nAC\nAB\nCA\nAC\nBC\nBA\nCB"
    verdict = await ann.submit(await ann.run("check", discs=4), runs)
    assert (await ann.share(verdict)).lines[1] == "4 discs · ❌ Not solved"


@pytest.mark.parametrize("moves", ["", "A -> C\n"])
async def test_a_crash_leads_in_a_paste_that_was_cut(ann, moves):
    error = 'Exception in thread "main" java.lang.StackOverflowError' + "\n\tat go(T.java:3)" * 999
    verdict = await ann.submit(await ann.run("check", discs=3), (moves + error)[:4_000])
    assert verdict.lines[0].startswith("The program crashed")
    assert verdict.text.index("needs a base case") < verdict.text.index("end may be missing")


async def test_an_unreadable_option_points_to_the_box(ann):
    assert (await ann.run("check", discs=2, moves="hello")).refuses("paste into the box")
    assert "box" not in (await ann.submit(await ann.run("check", discs=2), "hello")).text
