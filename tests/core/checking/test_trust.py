"""When a verdict is withheld, and what the refusal still tells."""

import pytest

from hanoi_core import UnreadableError, check
from hanoi_core.checking.trust import _first_difference
from hanoi_core.reading.output import OutputMove
from tests.core.reading.test_formats import mixed, recursive
from tests.core.reading.test_output import ARROWS, SENTENCE, SENTENCES, outcome, printed

CODE = ["def go(n):", "return"]


def refusal(discs, lines, **options):
    with pytest.raises(UnreadableError) as error:
        check(discs, lines, **options)
    return error.value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("AC AB CB ? CA", ("unreadable", 4)),
        ("AC AB ? CB CA", ("unreadable", 3)),
        ("AC ? AB CB CA", ("illegal", 5)),
        ("AC AB ? CB ? CA", ("illegal", 6)),
        ("AC AB CB ? CA ? AC", ("illegal", 5)),
        ("? AC AB CB CA", ("illegal", 5)),
        ("AC AB CB CA ? AC", ("illegal", 4)),
        ("AC AB CB AC BA BC AC ? AB", ("illegal", 9)),
        ("AC AB ? BA AC CB CA AC", ("illegal", 5)),
    ],
)
def test_the_only_skipped_line_is_blamed_if_an_unexplained_mistake_soon_follows(text, expected):
    lines = ["oops" if move == "?" else " -> ".join(move) for move in text.split()]
    assert outcome(3, lines) == expected


def test_a_skipped_line_is_not_blamed_for_a_bug_or_for_a_second_solution():
    verdict = check(3, ["A -> C", "oops", *["A -> C"] * 6])
    assert (verdict.illegal.line, verdict.bug) == (3, "both-calls")
    assert outcome(3, [*ARROWS, *ARROWS[:2], "oops", "A -> B"]) == ("illegal", 11)


def test_a_skipped_line_does_not_spoil_a_solution_with_extra_moves():
    assert outcome(3, [*ARROWS[:3], "oops", "B -> A", "A -> B", *ARROWS[3:]])[0] == "solved"


def test_more_doubtful_lines_than_moves_withhold_a_failure_but_not_a_pass():
    doubtful = ["Erst A, dann B", "B and C are empty", "so: C, or else A?", "(A or B)"]
    assert outcome(3, [*doubtful, *SENTENCES[:3]]) == ("unreadable", 1)
    assert outcome(3, [*doubtful[:3], *SENTENCES[:3]])[0] == "unfinished"
    assert check(2, [*doubtful, *printed(2, SENTENCE).splitlines()])


def test_two_lines_of_code_withhold_a_failure_unless_a_bug_prints_those_moves():
    assert outcome(3, [*CODE, *ARROWS])[0] == "optimal"
    assert outcome(3, [*CODE, *ARROWS[:4]]) == ("unreadable", None)
    assert outcome(3, [*CODE[:1], *ARROWS[:4]])[0] == "unfinished"
    assert check(3, [*CODE, *["A -> C"] * 7]).bug == "both-calls"


@pytest.mark.parametrize(
    ("lines", "line", "moves"),
    [
        ([*SENTENCES[:4], "Erst A, dann B", *SENTENCES[4:]], 5, 4),
        ([*SENTENCES[:4], "Move disk 1 from B to Q", *SENTENCES[4:]], 5, 4),
        (["AC AB", "CB AC B"], 2, 4),
        (["\N{REPLACEMENT CHARACTER}", "AC AB", "CB AC B"], 3, 4),
        (printed(3, "Scheibe {d} nach {b} von {a}"), 1, 0),
        ([*CODE, "AC AB", "CB AC B"], None, 4),
    ],
)
def test_a_refusal_has_its_line_and_counts_the_moves_before_it(lines, line, moves):
    error = refusal(3, lines)
    assert (error.line, error.moves) == (line, moves)


def test_source_code_among_moves_is_refused_with_no_line_and_no_moves():
    error = refusal(3, [*ARROWS[:4], *CODE])
    assert (error.line, error.moves) == (None, 0)


def test_one_wording_without_a_direction_is_enough_to_read_backwards():
    lines = recursive("kleinste nach {b} von {a}", "Move disk {d} from {b} to {a}", 3)
    assert "which way" in str(refusal(3, lines))


def test_typed_moves_are_never_read_backwards():
    assert check(2, "BA CA CB").bug == "printed-pegs"


def test_only_damaged_text_is_put_down_to_its_encoding():
    assert "UTF-8" not in str(refusal(3, "hello"))


def test_a_move_that_is_illegal_after_a_doubtful_line_is_not_blamed():
    lines = [SENTENCES[0], "Erst A, dann B", "ok", *SENTENCES[2:]]
    assert outcome(3, lines) == ("unreadable", 2)


def test_a_move_that_is_illegal_before_the_text_breaks_off_is_blamed():
    def lines():
        yield from ["A -> C", "A -> B"] * 300
        raise UnreadableError("not text")

    assert outcome(3, lines()) == ("illegal", 3)
    assert outcome(3, [*SENTENCES[:4], SENTENCES[3], "Move disk 1 from B to Q"]) == ("illegal", 5)


def test_an_unclear_goal_still_blames_an_illegal_line():
    moves = [("Ost", "Nord"), ("Ost", "West"), ("West", "Nord")]
    error = refusal(2, moves, goal=" b ")
    assert (error.line, error.moves) == (3, 2)


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        (printed(3, "von {a} nach {b}\nnext {b} -> {a}").splitlines(), 1),
        (printed(3, "next {b} -> {a}\nvon {a} nach {b}").splitlines(), 1),
        (mixed(ARROWS, [f"now put {a} -> {b}" for a, b in ["BC", "CB", "AB", "CA"]]), 2),
    ],
    ids=["moves taken for remarks", "the same, in the other order", "remarks taken for moves"],
)
def test_nothing_is_blamed_if_other_lines_would_be_a_right_solution(lines, line):
    error = refusal(3, lines)
    assert error.line == line
    assert f"`{lines[line - 1]}`" in str(error)


def test_a_remark_on_each_right_move_does_not_hide_a_wrong_goal_or_disc():
    form = "zwischen {a} und {b}\n" + SENTENCE
    assert check(3, printed(3, form), goal="B").end == "C"
    assert check(3, printed(3, form).replace("disk 3", "disk 2")).only_disc_numbers_are_wrong


def test_a_right_solution_above_a_wrong_one_is_no_reason_for_doubt():
    wrong = [f"now put {a} -> {b}" for a, b in ["AC", "AB", "CB", "CA"]]
    assert outcome(3, [*ARROWS, *wrong]) == ("illegal", 11)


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


def test_two_readings_may_differ_only_in_the_order_on_one_line():
    line = "top A to C; top A to B; top C to B; top A to C; ring B to C; top B to A; ring A to C"
    assert outcome(3, line) == ("unreadable", 1)


def test_two_readings_part_where_one_ends_and_not_at_a_discs_number():
    first, second = OutputMove(1, "", "1", "A", "B"), OutputMove(2, "", "2", "A", "C")
    assert _first_difference([first, second], [first._replace(disc=None)]) == second
