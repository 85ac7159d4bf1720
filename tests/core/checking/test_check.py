from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_core import (
    HanoiError,
    IllegalMoveError,
    Puzzle,
    TooManyMovesError,
    UnreadableError,
    check,
)
from hanoi_core.rules import CLASSIC
from tests.core.oracle import distances_to


def verdict(discs, text):
    return str(check(Puzzle.tower(discs), text.splitlines())).splitlines()


def test_the_fewest_moves():
    assert verdict(2, "AB AC BC") == ["Solved in 3 moves, the fewest possible, from A to C."]


def test_extra_moves_and_the_first_wasted_one():
    assert verdict(2, "AB AC\nBA\nAC") == [
        "Solved in 4 moves, from A to C: 1 extra, as par is 3.",
        "Move 3 (line 2) is wrong: B → A should be B → C.",
        "The board before move 3:",
        "A: – · B: 1 · C: 2",
        "Line 2 reads `BA`.",
    ]


@pytest.mark.parametrize("more", ["CB BC", "AC", "CB"])
def test_moves_after_the_tower_is_complete_are_called_that(more):
    assert f"{more[0]} → {more[1]}. The puzzle was already finished." in "".join(
        verdict(2, f"AB AC BC {more}")
    )


def test_unfinished():
    assert verdict(3, "AC AB CB AC") == [
        "Legal but unfinished after 4 moves.",
        "3 moves remain.",
        "A: – · B: 2 1 · C: 3",
        "I read this as one run for 3 discs, from line 1. If it is several runs, check each by "
        "itself.",
    ]


def test_an_illegal_move_is_told_in_the_programs_own_words():
    lines = ["Hanoi", *(f"von {a} nach {b}" for a, b in ["13", "12", "32", "12", "21"])]
    assert str(check(3, lines)).splitlines() == [
        "Move 4 (line 5) is wrong: 1 → 2 should be 1 → 3.",
        "Disc 3 from 1 cannot go on the smaller disc 1 on 2.",
        "The board before move 4:",
        "1: 3 · 2: 2 1 · 3: –",
        "Line 5 reads `von 1 nach 2`.",
        "I read this as one run for 3 discs, from line 2. If it is several runs, check each by "
        "itself.",
        "I read the first move as 1 → 3, from line 2: `von 1 nach 3`.",
        "I skipped 1 line, starting at line 1: `Hanoi`.",
    ]


def test_a_number_of_discs_leaves_the_start_and_the_goal_to_the_moves():
    found = check(2, "3 1\n3 2\n1 2")
    assert (found.status, found.puzzle.code) == ("optimal", "CC-BB")
    assert (found.start, found.end) == ("3", "2")
    assert check(3, "AB AC AD CD BD", rules="four-pegs").puzzle.code == "AAA-DDD"
    assert check(3, "AD AC AB CB DB", rules="four-pegs").status == "optimal"


@pytest.mark.parametrize(
    ("text", "goal"), [("AC AB CB", "c"), ("13 12 32", "peg 3"), ("13 12 32", "C")]
)
def test_a_goal_insists_on_its_peg(text, goal):
    assert "The tower ended on the wrong peg" in str(check(2, text, goal=goal))
    assert "wrong peg, B instead of C." in verdict(2, "AC AB CB")[0]


def test_a_goal_must_be_one_that_the_puzzle_can_have():
    with pytest.raises(HanoiError, match="no peg `Q`: the pegs are A, B and C"):
        check(2, "AB AC BC", goal="Q")
    with pytest.raises(HanoiError, match="the goal is a tower on C"):
        check(1, "AB", goal="B", rules="cyclic")
    assert not check(1, "AB", rules="cyclic")
    with pytest.raises(HanoiError, match="one of B, C, not `A`"):
        check(2, "AB AC BC", goal="A")


@pytest.mark.parametrize("rules", ["classic", "cyclic", "adjacent"])
def test_names_with_no_order_of_their_own_take_the_puzzles(rules):
    name, puzzle = dict(zip("ABC", ["west", "ost", "süd"], strict=True)), Puzzle.tower(3, rules)
    assert (
        check(puzzle, [f"{name[a]} > {name[b]}" for _, a, b in puzzle.solution()]).status
        == "optimal"
    )


def test_moves_and_pairs_are_checked_like_text():
    puzzle = Puzzle.from_code("CCA-AAC")
    assert check(puzzle, puzzle.solution()).status == "optimal"
    assert check(2, [(1, 2), (1, 3), (2, 3)]).status == "optimal"
    assert check(2, [("A", "B"), ("A", "B")]).illegal.line == 2


@pytest.mark.parametrize("first", [0, 1])
def test_a_named_disc_must_be_the_one_that_moves(first):
    lines = [f"Move disk {d - 1 + first} from {a} to {b}" for d, a, b in Puzzle.tower(3).solution()]
    assert check(3, lines)
    lines[2] = "Move disk 3 from C to B"
    assert "should have been" not in str(check(3, lines))
    assert check(3, lines).illegal.reason == f"The top of C is disc {first}, not disc 3."


def test_a_bare_number_never_makes_a_legal_move_illegal():
    assert check(2, "2: A B\n2: A C\n9: B C")
    assert check(2, "Move 1 disk from A to B\nMove 1 disk from A to C\nMove 1 disk from B to C")


def test_only_a_pass_says_solved():
    assert "Solved" not in "".join(verdict(2, "AB\nSolved!"))
    with pytest.raises(UnreadableError, match="`solved!`"):
        verdict(2, "Solved!")


def test_a_verdict_on_a_string_is_true_only_if_solved():
    assert check(Puzzle.tower(1), "A->B\nB->C")
    assert not check(Puzzle.tower(1), "A->B")


def test_an_endless_output_is_judged_at_its_first_illegal_move():
    assert check(Puzzle.tower(3), cycle(["A C"])).illegal.move == 2


@pytest.mark.parametrize("k", [2047, 2048, 2049, 4000])
def test_a_wasted_move_is_found_deep_in_a_long_solution(k):
    puzzle = Puzzle.tower(12)
    lines = [move.source + move.target for move in puzzle.solution()]
    lines[k - 1 : k - 1] = [lines[k - 2][::-1], lines[k - 2]]
    found = check(puzzle, lines)
    assert (found.solved, found.first_wasted.move) == (True, k)


@given(st.lists(st.integers(0, 2), min_size=1, max_size=30), st.sampled_from(CLASSIC.routes))
def test_a_random_walk_is_judged_as_brute_force_would(choices, final):
    puzzle, distances = Puzzle.tower(3), distances_to("CCC")
    board, lines, wasted = puzzle.start, [], []
    for k, choice in enumerate(choices, 1):
        _, source, target = (moves := board.legal_moves())[choice % len(moves)]
        board = board.play(source, target)
        lines.append(source + target)
        wasted += [k] * (distances[str(board)] > puzzle.par - k)
    found = check(puzzle, lines)
    assert (found.board, found.illegal) == (board, None)
    assert (found.first_wasted and found.first_wasted.move) == (wasted[0] if wasted else None)
    found = check(puzzle, [*lines, "".join(final)])
    try:
        assert found.board == board.play(*final)
    except IllegalMoveError as error:
        reason = str(error)
    else:
        reason = None
    assert (found.illegal and found.illegal.reason) == reason


@pytest.mark.parametrize("numbers", [(1, 2, 3), (0, 1, 2), (3, 2, 1), (2, 1, 0)])
def test_discs_may_be_numbered_from_either_end(numbers):
    moves = list(Puzzle.tower(3).solution())
    lines = [f"Move disk {numbers[d - 1]} from {a} to {b}" for d, a, b in moves]
    assert check(3, lines).status == "optimal"
    lines[3] = lines[3].replace(f"disk {numbers[2]}", f"disk {numbers[1]}")
    assert check(3, lines).illegal.line == 4


@pytest.mark.parametrize(
    "names",
    [
        *["SAD", "XYZ", "xyz", "LMR", "LCR", "STD", "АБВ", "012", ["I", "II", "III"]],
        *[
            ["pegA", "pegB", "pegC"],
            ["from_rod", "aux_rod", "to_rod"],
            ["links", "Mitte", "rechts"],
        ],
    ],
    ids="".join,
)
def test_goal_c_is_the_last_peg_wherever_the_names_have_an_order(names):
    first, spare, last = names
    to_last = [(first, spare), (first, last), (spare, last)]
    to_spare = [(first, last), (first, spare), (last, spare)]
    assert (check(2, to_last, goal="C").end, check(2, to_spare, goal="B").end) == (last, spare)
    assert check(2, to_last, goal="C")
    assert f"wrong peg, {spare} instead of {last}" in str(check(2, to_spare, goal="C"))


def test_where_the_names_have_no_order_the_moves_are_still_judged():
    right = [("Ost", "Nord"), ("Ost", "West"), ("Nord", "West")]
    with pytest.raises(
        UnreadableError, match="right, and take the tower from Ost to West"
    ) as error:
        check(2, right, goal="C")
    assert (error.value.end, "Solved" in str(error.value)) == ("West", False)
    with pytest.raises(UnreadableError, match=r"is peg C\. Move 3 "):
        check(2, [*right[:2], ("West", "Nord")], goal="C")
    assert check(2, right, goal="west")


def test_a_puzzle_takes_no_second_goal():
    with pytest.raises(HanoiError):
        check(Puzzle.tower(2), "AB AC BC", goal="C")


def test_a_move_given_as_a_tuple_must_name_the_right_disc():
    assert check(2, [(1, "A", "B"), (1, "A", "C"), (1, "B", "C")]).illegal.move == 2


def test_a_solution_may_have_as_many_moves_as_the_caller_allows():
    assert check(2, "AB AC BC", most_moves=3)
    with pytest.raises(TooManyMovesError):
        check(2, "AB AC BC", most_moves=2)


@pytest.mark.parametrize(
    ("discs", "text", "code"),
    [
        (3, "AB", "AAA-BBB"),
        (3, "AB AC", "AAA-BBB"),
        (3, "AC AB", "AAA-CCC"),
        (3, "AB BC", "AAA-BBB"),
        (1, "AB BC", "A-C"),
        (1, "AC CB", "A-B"),
        (2, "AB BC AB CB BA", "AA-BB"),
        (3, "AA", "AAA-CCC"),
    ],
)
def test_a_free_goal_is_the_one_reached_or_else_the_one_pursued_longest(discs, text, code):
    assert check(discs, text).puzzle.code == code


def test_a_first_move_from_the_goal_does_not_move_the_start_there():
    found = check(2, "CB CA BA", goal="C")
    assert (found.start, found.illegal.move) == ("A", 1)


def test_a_move_from_a_stray_peg_is_illegal():
    found = check(3, "AC AB CB AC DA")
    assert (found.illegal.move, found.illegal.stray_peg, found.illegal.top_disc) == (5, "D", None)
    assert check(2, "DA AB AC BC").start == "A"


def test_a_mistake_tells_whether_it_is_legal_and_what_was_best():
    found = check(Puzzle.tower(2), "AC AC")
    assert (found.first_wasted.is_legal, found.first_wasted.best) == (True, ("A", "B"))
    assert (found.illegal.is_legal, found.last_line) == (False, 1)


def test_only_a_tower_has_a_start_and_only_one_that_moved_has_an_end():
    assert check(Puzzle.from_code("BA-CC"), "AC BC").start is None
    assert check(2, "AB BA").end is None
    assert (check(1, "AB").start, check(1, "AB").end) == ("A", "B")


@pytest.mark.parametrize("names", ["ABC", "WNK"])
def test_a_puzzle_too_large_to_search_is_still_played(names):
    a, b, c = names
    puzzle = Puzzle.from_code("B" + "A" * 29 + "-" + "D" * 30, "four-pegs")
    found = check(puzzle, [(b, c), (a, b), (a, b)])
    assert (found.par, found.first_wasted) == (None, None)
    assert (found.illegal.move, found.illegal.best) == (3, None)


def test_a_large_tower_on_four_pegs_has_a_par():
    assert check(30, "AB", rules="four-pegs").par == 1025


def test_the_last_line_is_that_of_the_last_move_that_was_judged():
    assert check(2, "AB\nAC\nBC").last_line == 3
    assert check(2, "AB\nAB\nBC").last_line == 2


def test_an_endless_solution_is_stopped_soon_after_the_limit():
    lines = iter(["A -> B", "B -> A"] * 100_000)
    with pytest.raises(TooManyMovesError):
        check(3, lines, most_moves=65_535)
    assert len(list(lines)) > 100_000


def test_values_are_judged_as_they_are_and_none_is_skipped():
    found = check(2, [("A", "B"), ("X", "Y"), ("A", "C"), ("B", "C")])
    assert (found.status, found.illegal.move) == ("illegal", 2)
    assert check(2, [("old mill", "gate"), ("old mill", "far harbour"), ("gate", "far harbour")])
    assert check(2, [[0, 1], [0, 2], [1, 2]], goal="C")


@pytest.mark.parametrize("value", [("A",), ("A", "B", "C"), (1, "A", "B", "C"), 13, None])
def test_a_value_that_is_no_move_is_refused(value):
    with pytest.raises(UnreadableError, match="Move 2 is not two pegs"):
        check(2, [("A", "B"), value])


@pytest.mark.parametrize(
    "moves",
    [
        [{"from": a, "to": b} for a, b in ("AB", "AC", "BC")],
        [b"AB", b"AC", b"BC"],
        [b"A -> B\n"],
        b"AB AC BC",
        [{"A", "B"}, {"A", "C"}, {"B", "C"}],
    ],
)
def test_dicts_bytes_and_sets_are_refused_and_not_blamed(moves):
    with pytest.raises(UnreadableError, match="Move 1 is not two pegs") as error:
        check(2, moves)
    assert error.value.bug is None


@pytest.mark.parametrize("container", [set, dict.fromkeys])
def test_moves_in_no_order_are_refused(container):
    with pytest.raises(HanoiError, match="as a list"):
        check(2, container([("A", "B"), ("A", "C"), ("B", "C")]))
