"""Puzzles as people name them."""

import pytest

from hanoi_core import HanoiError, read_puzzle


@pytest.mark.parametrize(
    ("text", "goal", "code"),
    [
        ("1", None, "A-C"),
        (" 3 ", None, "AAA-CCC"),
        ("000000002", "B", "AA-BB"),
        ("CCA-AAC", None, "CCA-AAC"),
    ],
)
def test_a_puzzle_is_a_number_of_discs_or_a_code(text, goal, code):
    assert read_puzzle(text, "classic", 3, goal).code == code


@pytest.mark.parametrize(
    "text",
    ["0", "4", "three", "", "0000000002", "9" * 5_000, "AAAA-CCCC"],
    ids=lambda text: text[:10],
)
def test_a_size_out_of_range_is_refused(text):
    with pytest.raises(HanoiError, match="Choose from 1 to 3 discs"):
        read_puzzle(text, "classic", 3)


def test_a_code_takes_no_second_goal():
    with pytest.raises(HanoiError):
        read_puzzle("AA-CC", "classic", 3, goal="C")
