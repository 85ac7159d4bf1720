"""What a check advises is true, and whoever follows it gets a sure verdict."""

from itertools import permutations, product

import pytest

from hanoi_core import Bug, HanoiError, UnreadableError, check
from hanoi_core.checking.diagnosis import Program
from tests.core.checking.test_programs import FIRST, SECOND, output
from tests.core.reading.test_output import printed, sure_or_not


@pytest.mark.parametrize("discs", [2, 3, 4, 5])
@pytest.mark.parametrize("pegs", ["A B C", "A C B", "X Y Z", "left middle right", "red green blue"])
def test_swapped_calls_are_named_before_a_wrong_print(discs, pegs):
    lines = output(discs, {FIRST: SECOND, SECOND: FIRST}, "{a} -> {b}", pegs)
    found = sure_or_not(discs, lines)
    assert found.bug == "both-calls"
    assert "The two recursive calls are swapped." in str(found)


@pytest.mark.parametrize(("value", "shown"), [(None, "`None`"), (7, "`7`"), (len, "function len")])
def test_what_is_neither_a_text_nor_moves_is_named(value, shown):
    with pytest.raises(HanoiError, match=shown):
        check(3, value)


def advice(discs):
    return f"To be sure, run it for {discs} discs only, call the pegs A, B and C, and print nothing"


def broken_programs():
    """All that the check knows, and more: each part of the recursion with any other pegs."""
    orders = list(map("".join, permutations("svt")))
    routes = [order[:2] for order in orders]
    for first, second in product([*orders, ""], repeat=2):
        yield Program(first=first, second=second)
    for route, base_case in product(routes, ["", *routes]):
        yield Program(printed=route, base_case=base_case)
    for order in permutations(["first", "print", "second"]):
        yield Program(order=order)
    yield Program(print_has_fixed_pegs=True)
    yield Program(base_case="st", base_case_returns=False)
    yield Program(base_case="st", base_case_has_fixed_pegs=True)


@pytest.mark.parametrize("discs", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("pegs", ["ABC", "ACB", "CAB"])
def test_every_broken_program_that_prints_as_advised_gets_a_sure_verdict(discs, pegs):
    runs = [program.run(discs, pegs) for program in broken_programs()]
    runs += [Program().run(size, pegs) for size in (discs - 1 or 2, discs + 1)]
    bugs = {check(discs, [f"{a} -> {b}" for _, a, b in moves]).bug for moves in runs}
    assert discs < 3 or bugs >= set(Bug) - {Bug.CRASH}


@pytest.mark.parametrize(
    "text",
    [
        "X -> Z\nX -> Z\nZ -> Y\nX -> Y\nY -> X\nY -> X\nX -> Z",
        "1 disks: A->C\n2 disks: A->B, A->C, B->C\n3 disks: "
        + printed(3, "{a}->{b}", between=", "),
        "Move disk 1 from A to C\nMove disk 2 from A to B\nB, then C\nMove disk 3 from A to C",
        "=|= | |\n| | =|=\n" * 4,
        "A -> C\n" + "Again?\n" * 20_000,
    ],
    ids=["unsure", "labelled lines", "a line with no reason", "drawings", "endless"],
)
def test_what_cannot_be_judged_gets_the_same_advice(text):
    with pytest.raises(UnreadableError, match=advice(3)) as error:
        check(3, text)
    assert "no moves" not in str(error.value)


def test_the_advice_names_a_fourth_peg():
    with pytest.raises(UnreadableError, match="call the pegs A, B, C and D"):
        check(3, "hello", rules="four-pegs")


@pytest.mark.parametrize("form", ["{a} -> {b}", "Scheibe {d} von {a} nach {b}"])
def test_several_wrong_runs_with_no_headings_are_said_to_be_read_as_one(form):
    bug = {SECOND: "hanoi(n - 1, v, t, s)"}
    found = sure_or_not(3, [line for n in (1, 2, 3) for line in output(n, bug, form)[1:]])
    assert (found.bug, "one run" in str(found)) == (None, True)


@pytest.mark.parametrize("sizes", [{2: 2, 3: 2, 4: 3}, {1: 1, 2: 1, 3: 2, 4: 3}, {3: 4, 4: 3}])
def test_nothing_passes_if_the_run_under_the_heading_for_its_size_is_wrong(sizes):
    runs = [f"{said} disks:\n{printed(real, '{a} -> {b}')}" for said, real in sizes.items()]
    with pytest.raises(UnreadableError, match="I cannot be sure") as error:
        check(3, "\n".join(runs))
    assert error.value.bug == "size"
