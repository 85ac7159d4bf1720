"""When a verdict is withheld, and what the refusal still tells."""

import pytest

from hanoi_core import UnreadableError, check
from tests.core.reading.test_layouts import mixed, recursive
from tests.core.reading.test_output import (
    ARROWS,
    SENTENCE,
    SENTENCES,
    outcome,
    printed,
    sure_or_not,
)

CODE = ["def go(n):", "return"]


def refusal(discs, lines, **options):
    with pytest.raises(UnreadableError) as error:
        check(discs, lines, **options)
    return error.value


def test_a_skipped_line_does_not_spoil_a_solution_with_extra_moves():
    assert outcome(3, [*ARROWS[:3], "oops", "B -> A", "A -> B", *ARROWS[3:]])[0] == "solved"


def test_two_lines_of_code_withhold_a_failure_unless_a_bug_prints_those_moves():
    assert outcome(3, [*CODE, *ARROWS])[0] == "optimal"
    assert outcome(3, [*CODE, *ARROWS[:4]]) == ("unreadable", None)
    assert outcome(3, [*CODE[:1], *ARROWS[:4]])[0] == "unfinished"
    assert check(3, [*CODE, *["A -> C"] * 7]).bug == "printed-pegs"


@pytest.mark.parametrize(
    ("lines", "line", "moves"),
    [
        ([*SENTENCES[:4], "Erst A, dann B", *SENTENCES[4:]], 5, 4),
        ([*SENTENCES[:4], "Move disk 1 from B to Q", *SENTENCES[4:]], 5, 4),
        (["AC AB", "CB AC B"], 2, 4),
        (["\N{REPLACEMENT CHARACTER}", "AC AB", "CB AC B"], 3, 4),
        ([*CODE, "AC AB", "CB AC B"], None, 4),
    ],
)
def test_a_refusal_has_its_line_and_counts_the_moves_before_it(lines, line, moves):
    error = refusal(3, lines)
    assert (error.line, error.moves) == (line, moves)


def test_source_code_among_moves_is_refused_with_no_line_and_no_moves():
    error = refusal(3, [*ARROWS[:4], *CODE])
    assert (error.line, error.moves) == (None, 0)


def test_typed_moves_are_never_read_backwards():
    assert check(2, "BA CA CB").bug == "printed-pegs"


def test_only_damaged_text_is_put_down_to_its_encoding():
    assert "UTF-8" not in str(refusal(3, "hello"))


def test_a_move_that_is_illegal_after_an_unexplained_line_is_not_blamed():
    lines = [SENTENCES[0], "Erst A, dann B", "ok", *SENTENCES[2:]]
    assert outcome(3, lines) == ("unreadable", 2)


def test_a_move_that_is_illegal_before_the_text_breaks_off_is_blamed():
    def lines():
        yield from ["A -> C", "A -> B"] * 300
        raise UnreadableError("not text")

    assert outcome(3, lines()) == ("illegal", 3)


def test_an_unclear_goal_still_blames_an_illegal_line():
    moves = [("Ost", "Nord"), ("Ost", "West"), ("West", "Nord")]
    error = refusal(2, moves, goal=" b ")
    assert (error.line, error.moves) == (3, 2)


@pytest.mark.parametrize(
    "text",
    [
        printed(3, "von {a} nach {b}\nnext {b} -> {a}"),
        printed(3, "next {b} -> {a}\nvon {a} nach {b}"),
        mixed(ARROWS, [f"now put {a} -> {b}" for a, b in ["BC", "CB", "AB", "CA"]]),
        printed(3, "Move disk {d} to {b} (was on {a})"),
        printed(3, "Move {d} to {b}", "123"),
        "[3, 2, 0] [0, 0, 0] [1, 0, 0]\n[3, 0, 0] [2, 0, 0] [1, 0, 0]",
        printed(3, "From: {a}\nTo: {b}"),
        printed(3, "Remove from {a}\nAdd to {b}"),
    ],
)
def test_a_right_program_that_is_misread_is_not_blamed(text):
    assert outcome(3, text)[0] in ("optimal", "unreadable")


def test_a_first_move_that_was_taken_for_a_title_is_no_missing_call():
    assert outcome(2, "Hanoi of height " + printed(2, "{a} -> {b}"))[0] == "unreadable"


def test_an_unsure_verdict_gives_the_same_help_under_an_if():
    error = refusal(3, printed(3, "Scheibe {d} von {a} nach {b}").replace("C nach B", "C nach A"))
    assert str(error).splitlines()[:3] == [
        "I cannot be sure how to read this output.",
        "If this is one run and line 1 means A → C, then move 3 (line 3) is wrong: C → A should be "
        "C → B.",
        "To be sure, run it for 3 discs only, call the pegs A, B and C, and print nothing but the "
        "moves, such as `A -> C`.",
    ]
    assert (error.line, error.bug) == (3, None)


def test_a_wrong_print_is_only_suspected_unless_nothing_was_guessed():
    error = refusal(3, printed(3, "Scheibe {d} von {b} nach {a}"))
    assert error.bug == "printed-pegs"
    assert "In that case, the likely bug is this: A print names the wrong pegs." in str(error)
    assert check(3, printed(3, "Move disk {d} from {b} to {a}")).bug == "printed-pegs"


DROPPED = [*ARROWS[:4], *ARROWS[5:]]


@pytest.mark.parametrize(
    ("lines", "is_sure"),
    [
        (DROPPED, True),
        (["Hanoi", *DROPPED, "Done"], True),
        ("\n\n".join(DROPPED), True),
        (", ".join(DROPPED), True),
        (["Step From To", *(f"{k} {move[0]} {move[-1]}" for k, move in enumerate(DROPPED))], True),
        ("\nok\n".join(DROPPED), False),
        ([*DROPPED[:2], "", *DROPPED[2:]], False),
        (["Move A to C", *DROPPED[1:]], False),
        (["Pegs: A, B and C", *DROPPED], False),
        ([f"Zug {move}" for move in DROPPED], False),
    ],
)
def test_a_move_that_no_known_bug_explains_is_blamed_only_if_nothing_was_guessed(lines, is_sure):
    assert (outcome(3, lines)[0] == "illegal") == is_sure


def test_a_known_bug_and_a_whole_tower_are_evidence_in_any_words():
    assert check(3, "\nok\n".join(f"Zug {move}" for move in SECOND_CALL)).bug == "second-call"
    assert check(3, printed(4, "Zug {a} -> {b}\nok")).bug == "size"
    assert check(4, printed(3, "Zug {a} -> {b}")).bug == "size"
    assert check(3, printed(3, "Zug {a} -> {b}\nok"), goal="B").status == "unfinished"


def test_a_base_case_that_prints_nothing_is_named_behind_a_prompt():
    moves = [line for line in printed(4, SENTENCE).splitlines() if "disk 1" not in line]
    assert check(4, "How many? " + "\n".join(moves)).bug == "size"


def test_an_unsure_verdict_may_be_about_too_few_moves():
    unfinished = refusal(3, [f"Zug {move}" for move in ARROWS[:4]])
    assert "line 1 means A → C, then the puzzle is unfinished after 4 moves." in str(unfinished)
    smaller = refusal(4, printed(3, "Zug {a} -> {b}\nok"))
    assert "then it is a right solution for 3 discs, but not for 4.\nCheck the number" in str(
        smaller
    )


def test_a_remark_on_each_right_move_does_not_hide_a_wrong_goal_or_disc():
    form = "zwischen {a} und {b}\n" + SENTENCE
    assert check(3, printed(3, form), goal="B").end == "C"
    assert "not disc 2" in str(sure_or_not(3, printed(3, form).replace("disk 3", "disk 2")))


@pytest.mark.parametrize(
    ("smallest", "larger"),
    [
        ("nr 1 geht von {a} zu {b}", "Move disk {d} from {a} to {b}"),
        ("kleinste von {a} nach {b}", "{a} --> {b}"),
        ("Move disk 1 from {a} to {b}", "Error: cannot move {a} {b}"),
    ],
)
def test_vaguer_lines_that_would_complete_the_moves_get_neither_a_pass_nor_blame(smallest, larger):
    assert outcome(3, recursive(smallest, larger, 3))[0] == "unreadable"


def off_by_one(discs, base_case, a="A", b="B", c="C"):
    """The base case is at no discs, and still prints."""
    if not discs:
        return [base_case.format(a=a, b=c)]
    return [
        *off_by_one(discs - 1, base_case, a, c, b),
        SENTENCE.format(d=discs, a=a, b=c),
        *off_by_one(discs - 1, base_case, b, a, c),
    ]


@pytest.mark.parametrize("base_case", ["Move {a} to {b}", "{a} {b}", "top: {a}, {b}", "{a} {a}"])
@pytest.mark.parametrize("discs", [2, 3, 10])
def test_moves_in_other_words_are_not_skipped_for_a_pass(discs, base_case):
    assert outcome(discs, off_by_one(discs, base_case))[0] in ("illegal", "unreadable")


@pytest.mark.parametrize("title", ["Solving for 3 disks from ", "Going from ", "Hanoi: "])
def test_a_title_never_fills_a_gap(title):
    moves = printed(3, "{a} to {b}").splitlines()
    assert check(3, [title + moves[0], *moves])
    assert "I cannot be sure" in str(refusal(3, [title + moves[0], *moves[1:]]))


def test_a_line_with_two_pegs_is_refused_far_below_the_first_lines_too():
    lines = printed(12, SENTENCE).splitlines()
    lines.insert(4_000, "Erst A, dann B")
    assert outcome(12, lines) == ("unreadable", 4_001)


@pytest.mark.parametrize("discs", [3, 10])
@pytest.mark.parametrize(
    ("form", "names"),
    [("Scheibe {d} nach {b} von {a}", "ABC"), ("Move disk {d} from{a} to{b}", "ABC")],
)
def test_nothing_is_blamed_if_other_columns_would_be_right(discs, form, names):
    assert outcome(discs, printed(discs, form, names))[0] in ("optimal", "unreadable")


def test_a_base_case_with_its_pegs_glued_to_words_is_not_taken_for_a_smaller_tower():
    assert outcome(3, recursive("kleinste von{a} nach {b}", SENTENCE, 3))[0] == "unreadable"


def test_a_program_may_be_run_twice_with_its_prompt():
    assert check(3, ("How many? " + printed(3, "{a} -> {b}") + "\n") * 2).right_solutions == (3, 3)


SECOND_CALL = ["A -> C", "A -> B", "C -> A", "A -> C", "B -> C", "B -> A", "C -> B"]


def test_a_prompt_may_name_the_game():
    prompt = "Tower of Hanoi! Enter the number of disks: "
    assert check(3, prompt + "\n".join(SECOND_CALL)).bug == "second-call"
