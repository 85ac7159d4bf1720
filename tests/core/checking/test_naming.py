"""Matching a program's names for pegs and discs with the puzzle's."""

import pytest

from hanoi_core import HanoiError, Puzzle, UnreadableError, check
from hanoi_core.checking.naming import names_in
from hanoi_core.reading.output import OutputMove


def moves(text):
    """`AC` or, with a disc, `1AC`."""
    return [OutputMove(1, "", word[:-2] or None, *word[-2:]) for word in text.split()]


@pytest.mark.parametrize(
    ("text", "rules", "names"),
    [
        ("AC", "classic", "A B C"),
        ("ac", "classic", "a b c"),
        ("13", "classic", "1 2 3"),
        ("02", "classic", "0 1 2"),
        ("SD", "classic", "S ? D"),
        ("SZ", "four-pegs", "S ? ?? Z"),
    ],
)
def test_a_peg_that_no_move_names_is_named_like_the_others(text, rules, names):
    assert list(names_in(moves(text), Puzzle.tower(1, rules)).of_pegs.values()) == names.split()


def test_a_stray_name_is_no_peg_however_often_it_comes():
    assert names_in(moves("AB QC QA QB"), Puzzle.tower(3)).pegs.keys() == {*"ABC"}


@pytest.mark.parametrize(
    ("names", "goal"),
    [
        ("XYZ", " c "),
        ("XYZ", "Tower Z"),
        (["p1", "p2", "p3"], "P3"),
        ("123", "peg3"),
        (["from_rod", "aux_rod", "to_rod"], "TO_ROD"),
    ],
)
def test_a_goal_may_be_spelt_loosely(names, goal):
    first, spare, last = names
    assert check(2, [(first, spare), (first, last), (spare, last)], goal=goal)


def test_a_first_move_from_no_peg_is_illegal_also_with_a_goal():
    assert check(2, "DB AB AC BC", goal="C").illegal.stray_peg == "D"


def test_goal_a_is_a_name_and_never_a_place():
    assert check(2, "S -> D\nS -> A\nD -> A", goal="A").end == "A"
    with pytest.raises(HanoiError) as error:
        check(2, [("Ost", "Nord"), ("Ost", "West"), ("Nord", "West")], goal="A")
    assert not isinstance(error.value, UnreadableError)


@pytest.mark.parametrize(
    ("text", "code", "numbers"),
    [
        ("AC AB", "AAA-CCC", [1, 2, 3]),
        ("3AC 2AB 3CB", "AAA-CCC", [3, 2, 1]),
        ("3AC 2AB", "AAA-CCC", [1, 2, 3]),
        ("3AC 3CB", "AAA-CCC", [1, 2, 3]),
        ("9AC 8AB 9CB", "AAA-CCC", [1, 2, 3]),
        ("3AC 1BA 3CB", "BBA-CCC", [1, 2, 3]),
    ],
)
def test_discs_count_from_the_largest_only_if_a_tower_clearly_shows_it(text, code, numbers):
    assert list(names_in(moves(text), Puzzle.from_code(code)).disc_numbers) == numbers


@pytest.mark.parametrize(("before", "is_a_peg"), [(4_095, True), (4_096, False)])
def test_names_are_taken_from_the_first_4096_moves(before, is_a_peg):
    late = moves("XY") * before + moves("XZ")
    assert ("Z" in names_in(late, Puzzle.tower(3)).pegs) == is_a_peg


@pytest.mark.parametrize(("before", "last"), [(30, "K"), (32, "N")])
def test_names_with_no_order_are_fitted_to_the_first_32_moves(before, last):
    """The smallest disc goes to and fro, so only the moves after that can show the goal."""
    played = moves("WK KW") * (before // 2) + moves("WN WK")
    assert names_in(played, Puzzle.tower(2)).of_pegs["C"] == last


@pytest.mark.parametrize("text", ["1AC 2AB 2AB", "0AC 1AB 1AB", "1AC 2AB 1CB 3AC 3AC 3AC"])
def test_a_doubled_line_does_not_make_its_disc_the_smallest(text):
    lines = [f"Move disk {move.disc} from {move.source} to {move.target}" for move in moves(text)]
    assert check(3, lines).illegal.line == lines.index(lines[-1]) + 2
