"""Outputs that hold several solutions."""

import pytest

from hanoi_core import UnreadableError, check, solve_recursive
from hanoi_core.checking.check import KEPT_MOVES
from tests.core.reading.test_output import SENTENCE, printed, sure_or_not


def series(*sizes, form=SENTENCE, heading=""):
    return "\n".join(heading.format(n=n) + printed(n, form) for n in sizes)


@pytest.mark.parametrize("form", [SENTENCE, "{a} {b}", "von {a} nach {b}"])
@pytest.mark.parametrize("heading", ["", "\n", "Moving {n} disks from A to C\n"])
@pytest.mark.parametrize("sizes", [(3, 3), (3, 4), (4, 3), (1, 2, 3, 4), (3, 2, 1), (2, 3, 10)])
def test_they_pass_if_each_is_right_and_one_has_the_size(sizes, heading, form):
    verdict = check(3, series(*sizes, form=form, heading=heading), goal="C")
    assert (verdict.status, verdict.moves, verdict.right_solutions) == ("optimal", 7, sizes)


@pytest.mark.parametrize("sizes", [(4, 3, 2, 1), (3, 2, 1, 3)])
def test_a_solution_for_one_disc_may_end_a_count_down_anywhere(sizes):
    assert check(3, series(*sizes)).right_solutions == sizes


def test_the_verdict_says_what_it_found():
    lines = str(check(3, series(2, 3, 4))).splitlines()
    assert lines[1] == "I found 3 right solutions in this output. Discs: 2, 3 and 4."


def test_a_wrong_disc_is_blamed_even_if_no_solution_has_the_size():
    verdict = check(3, series(2, 4).replace("disk 4", "disk 3"))
    assert (verdict.illegal.line, verdict.right_solutions) == (11, (2,))


def test_a_solution_under_other_rules_is_not_cut_at_its_blank_line():
    lines = [" -> ".join(move.route) for move in solve_recursive(4, rules="four-pegs")]
    verdict = check(4, [*lines[:3], "", *lines[3:]])
    assert (verdict.other_rules.name, verdict.right_solutions) == ("four-pegs", ())


def test_an_output_is_not_passed_for_the_solutions_in_the_moves_that_were_kept():
    kept = series(15, 14, 14, 2, form="{a} -> {b}", heading="\n")
    assert kept.count("->") == KEPT_MOVES
    assert "is wrong" in str(sure_or_not(15, kept + "\nB -> A"))


def test_two_solvers_may_differ_in_words_and_names():
    text = printed(3, SENTENCE) + "\nIterative:\n" + printed(3, "{a} -> {b}", "123")
    assert check(3, text).right_solutions == (3, 3)


@pytest.mark.parametrize("rules", ["cyclic", "adjacent", "four-pegs"])
def test_other_rules_are_cut_too(rules):
    moves = [move for n in (2, 3, 4) for move in solve_recursive(n, rules=rules)]
    assert check(3, moves, rules=rules).right_solutions == (2, 3, 4)


def test_one_may_have_extra_moves():
    verdict = check(2, "AB BA AB AC BC\nAB AC BC")
    assert (verdict.status, verdict.right_solutions) == ("solved", (2, 2))


def test_none_of_the_size_fails_and_says_so():
    verdict = check(3, series(2, 4))
    assert (verdict.solved, verdict.bug) == (False, "size")
    assert "other numbers of discs: 2 and 4" in str(verdict)


@pytest.mark.parametrize("first", [series(3), series(2, heading="\n") + "\n"])
def test_a_wrong_one_is_blamed_in_its_own_lines(first):
    moves = ["1AC", "2AB", "1CA", "3AC", "1BC", "2BA", "1CB"]
    wrong = "\n".join(SENTENCE.format(d=d, a=a, b=b) for d, a, b in moves)
    verdict = check(3, f"{first}\n{wrong}")
    start = first.count("\n") + 2
    assert (verdict.illegal.line, verdict.bug) == (start + 4, "second-call")
    assert f"The one that starts on line {start} is wrong." in str(verdict)


@pytest.mark.parametrize(
    "text",
    ["AB AC BC AC", "AC AB AC BC", "AB AC BC AC AC", "AB\n\nAC\n\nBC\n\nAC", "AB AC BC AB AC"],
)
def test_a_move_too_many_is_no_solution(text):
    verdict = check(2, text)
    assert (verdict.status, verdict.right_solutions) == ("illegal", ())


def test_a_solution_for_one_disc_needs_a_break_or_a_series():
    assert check(3, series(1, 3, heading="Test:\n")).right_solutions == (1, 3)
    assert not check(3, series(1, 3))


def test_a_line_like_a_move_is_a_heading_only_between_solutions():
    lines = series(3, 3).splitlines()
    assert check(3, [*lines[:7], "Again, A to C", *lines[7:]])
    with pytest.raises(UnreadableError, match="Line 10 "):
        check(3, [*lines[:9], "Again, A to C", *lines[9:]])


def test_the_number_of_solutions_is_bounded():
    assert len(check(2, series(*[2] * 64)).right_solutions) == 64
    assert "I cannot be sure" in str(sure_or_not(2, series(*[2] * 66)))


def lines_of(text):
    """One move on each line. `#` is a heading."""
    return ["Next:" if move == "#" else " -> ".join(move) for move in text.split()]


@pytest.mark.parametrize(
    ("discs", "text", "status", "sizes"),
    [
        (2, "AB AC BC AB AB AB", "illegal", (2,)),
        (2, "AB AC BC # AB AB", "unsure", ()),
        (2, "AB AC BC # BA BA BA", "unsure", ()),
        (2, "AB AC BC AC AB CB", "optimal", (2, 2)),
        (2, "AB AC BC # CB CA BA", "optimal", (2, 2)),
        (3, "AB AC BC # AB AC BC # AB AB AB", "unsure", (2, 2)),
        (3, "AC AB CB AC BA BC AC AC AB CB", "unfinished", (3,)),
        (2, "AB AC BC AB AC BC AB AB AB", "illegal", (2, 2)),
        (2, "AB AC BC AB AC BC AB AB", "illegal", (2,)),
        (2, "AB AC BC AB AB BC AC AC", "illegal", (2,)),
        (1, "AB # CA", "optimal", (1, 1)),
        (1, "AC AC # AC # AC", "unsure", ()),
        (1, "AB AC BC # AC", "optimal", (2, 1)),
        (2, "# AB AC BC # AC", "unsure", ()),
        (2, "# AC # AB AC BC", "optimal", (1, 2)),
        (2, "# AC AB AC BC", "illegal", ()),
        (2, "AC # # AB AC BC", "unsure", ()),
        (2, "AB AC BC # AB BA AB AC BC", "optimal", (2, 2)),
        (1, "AB BA AC # CB", "solved", ()),
        (1, "# AC # AC", "illegal", ()),
        (1, "AB # CB AB CB", "unsure", ()),
        (1, "AC AB CB AC # AB", "unsure", ()),
        (1, "CA # CB # AC", "unsure", ()),
        (1, "CB AC", "illegal", ()),
        (2, "AC AB BC CB # BA BC AC", "unsure", ()),
        (2, "AB AC BC AB CA CB AB # AB AC BC # AB AC BC BA AB CA CB AB", "unsure", ()),
    ],
)
def test_where_one_solution_ends_and_another_begins(discs, text, status, sizes):
    if status == "unsure":
        said = str(sure_or_not(discs, lines_of(text)))
        assert said.startswith("I cannot be sure")
        assert (f"I found {len(sizes)} right" if sizes else "If this is one run") in said
        assert ") is wrong" in said
    else:
        verdict = check(discs, lines_of(text))
        assert (verdict.status, verdict.right_solutions) == (status, sizes)


def test_each_solution_of_the_size_must_reach_the_goal():
    verdict = check(2, lines_of("AB AC BC # AC AB CB"), goal="C")
    assert (verdict.solved, verdict.right_solutions, verdict.first_move.line) == (False, (2,), 5)


def test_two_right_solutions_may_both_be_too_small():
    assert check(3, lines_of("# AC # AB AC BC")).causes[0].sizes == (1, 2)


def test_a_bug_that_explains_all_the_moves_is_not_cut_into_solutions():
    verdict = check(3, lines_of("AB AC BC AC AB AC BC"))
    assert verdict.right_solutions == ()


def test_a_tower_that_goes_on_to_the_goal_is_one_solution():
    verdict = check(2, lines_of("AC AB CB # BA BC AC"))
    assert (verdict.status, verdict.moves, verdict.right_solutions) == ("solved", 6, ())


def test_a_doubtful_end_of_a_solutions_last_line_is_inside_it():
    lines = series(3, 3).splitlines()
    lines[6] += " (erst A, dann B, so sagt man)"
    with pytest.raises(UnreadableError) as error:
        check(3, lines)
    assert error.value.line == 7


def test_a_wrong_solution_is_suspected_even_after_right_ones_of_another_size():
    error = sure_or_not(3, lines_of("AB AC BC # AC AB AB AB"))
    assert (error.line, "I found 1 right solution" in str(error)) == (7, True)


def test_a_second_solution_of_the_same_size_may_end_on_the_first_ones_spare_peg():
    assert check(1, lines_of("AB AC BC AC AB CB")).causes[0].sizes == (2, 2)


def runs(heading, *texts, total=""):
    """Runs for 1, 2 and 3 discs."""
    lines = []
    for discs, text in enumerate(texts, 1):
        lines += [heading.format(discs), *lines_of(text), total.format(discs)]
    return "\n".join(lines)


WRONG_SECOND_CALL = "AC", "AB AC BA", "AC AB CA AC BC BA CB"
RIGHT = "AC", "AB AC BC", "AC AB CB AC BA BC AC", "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC"
HEADINGS = [
    "{} disks:",
    "n = {}",
    "Solving for {}:",
    "Lösung mit {} Scheiben",
    "Number of discs: {}",
    "num_disks = {}",
    "Número de discos: {}",
    "{} disks 3 pegs",
]


@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize(
    ("texts", "bug"),
    [
        (WRONG_SECOND_CALL, "second-call"),
        (("AC", "AB AC", "AC AB AC"), "second-call"),
        (("", *RIGHT[:2]), "size"),
        (RIGHT[1:], "size"),
    ],
    ids=["wrong call", "missing call", "silent base case", "base case below zero"],
)
def test_a_heading_that_gives_a_number_of_discs_is_believed(heading, texts, bug):
    verdict = check(3, runs(heading, *texts) + "\n64 disks would take too long")
    assert (verdict.solved, verdict.bug, verdict.puzzle.discs) == (False, bug, 3)


def test_under_headings_the_run_of_the_size_asked_for_is_blamed_first():
    text = runs("{} disks:", *WRONG_SECOND_CALL)
    assert [check(discs, text).first_mistake.line for discs in (2, 3, 4)] == [7, 12, 7]


@pytest.mark.parametrize(("heading", "total"), [("", ""), ("", "Total moves: 7"), ("Test {}", "")])
def test_with_no_such_heading_a_bug_in_several_runs_is_unsure(heading, total):
    with pytest.raises(UnreadableError, match="run it for 3 discs only"):
        check(3, runs(heading, *WRONG_SECOND_CALL, total=total))


def test_numbers_of_tests_and_totals_below_the_runs_are_no_headings():
    assert check(3, runs("Test {}", *RIGHT[1:]))
    assert check(3, "n = 3\n" + runs("", *RIGHT[:3], total="Moves for {0} disks: {0}"))
    assert check(3, runs("Test {} disks: 3", RIGHT[2], RIGHT[2]))
    assert check(3, runs("Output for {}:", *RIGHT[2:]))
    assert check(3, "Up to 3 disks\n" + runs("", *RIGHT[:3], total="That was {} disks"))
    assert check(4, runs("n = {}", *RIGHT[:2], RIGHT[3]))


def test_a_bug_is_named_in_a_program_that_asks_again_and_again():
    assert check(3, lines_of(" # ".join([WRONG_SECOND_CALL[2]] * 20))).bug == "second-call"


def test_right_solutions_for_other_sizes_lead_with_that_and_blame_no_move():
    assert str(check(3, series(2, 4))) == (
        "These are right solutions, but for other numbers of discs: 2 and 4."
    )
    assert str(check(3, series(4))).splitlines() == [
        "This is a right solution for 4 discs, but not for 3.",
        "Check the number given, and the base case.",
    ]
