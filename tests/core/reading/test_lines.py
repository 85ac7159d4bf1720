"""What one line is, once the first lines have settled the format."""

import tracemalloc

import pytest

from hanoi_core import UnreadableError, check
from tests.core.reading.test_output import outcome, printed

GERMAN, ARROW = "Lege Scheibe {d} von {a} nach {b}", "{a} -> {b}"


def with_a_line_inside(form, line):
    moves = printed(4, form).splitlines()
    return [*moves[:6], line, *moves[6:]]


@pytest.mark.parametrize("form", [GERMAN, ARROW])
@pytest.mark.parametrize(
    "line",
    [
        "Halbzeit!",
        "A: [3] B: [2, 1] C: []",
        "Scheibe 1 liegt auf A",
        "Pegs: A, B and C",
        "in -> out",
    ],
)
def test_a_line_that_is_nothing_like_a_move_is_skipped(form, line):
    assert check(4, with_a_line_inside(form, line)).skipped_count == 1


@pytest.mark.parametrize(
    ("form", "line"),
    [
        *[(ARROW, line) for line in ["Erst C, dann A", "A, dann A", "A ->", "A -> Quux;"]],
        *[(ARROW, line) for line in ["C -> A und B", "oops B to A and C -> A", "x " * 600]],
        *[(GERMAN, line) for line in ["Lege Scheibe", "* Scheibe 1 von A nach", "A und C"]],
        ("{a} {b}", "A Q"),
    ],
    ids=lambda text: text[:20],
)
def test_a_line_that_is_much_like_a_move_is_refused(form, line):
    assert outcome(4, with_a_line_inside(form, line)) == ("unreadable", 7)


@pytest.mark.parametrize("line", ["A to C", "AC", "a -> c", "* A -> C.", "Move disk 2 from A to C"])
def test_a_move_that_a_game_would_read_counts_among_the_others(line):
    moves = printed(4, ARROW).splitlines()
    assert check(4, [moves[0], line, *moves[2:]]).status == "optimal"


@pytest.mark.parametrize("prompt", ["How many? ", "Discs: ", "> ", "盘子数：", "discs"])
def test_the_first_move_may_follow_a_prompt(prompt):
    assert check(3, prompt + printed(3, "put {a} -> {b}")).status == "optimal"


def test_a_number_after_a_prompt_is_its_answer_even_among_numbered_pegs():
    assert outcome(2, "Discs: 12 \n12 13 23") == ("optimal", None)


def test_the_count_for_five_discs_is_no_move_from_3_to_1():
    assert check(5, "31\n" + printed(5, "{a}{b}", "123", " ")).status == "optimal"


def test_a_long_list_that_ends_in_half_a_move_is_not_quoted_from_its_start():
    with pytest.raises(UnreadableError) as error:
        check(6, "Moves: " + printed(6, ARROW, between=", ") + ", C")
    assert "Moves:" not in str(error.value)


@pytest.mark.parametrize("moves", [printed(3, ARROW).splitlines(), ["AC AB", "CB"]])
@pytest.mark.parametrize("start", ["", "so C -> A "])
def test_a_very_long_line_is_not_cut_into_tokens(moves, start):
    line = start + "ok " * 100_000
    tracemalloc.start()
    try:
        outcome(3, [*moves, line])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10 * len(line)  # its tokens would take 20 times its length


def test_a_letter_after_the_last_peg_is_not_dropped_like_a_full_stop():
    assert outcome(3, printed(3, ARROW) + "X") == ("unreadable", 7)
