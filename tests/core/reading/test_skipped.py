"""The lines of an output that are not moves."""

import pytest

from hanoi_core import UnreadableError, check
from hanoi_core.reading.skipped import SkippedLines
from tests.core.reading.test_output import ARROWS


def skipped(*texts):
    lines = SkippedLines()
    for number, text in enumerate(texts, 1):
        lines.add(number, text)
    return lines


def test_100_000_characters_may_pass_between_two_moves():
    lines = skipped(*["x" * 999] * 100)
    lines.add(102, "x" * 99_999)
    with pytest.raises(UnreadableError) as error:
        lines.add(103, "")
    assert error.value.line == 103


def test_the_count_of_characters_starts_at_the_first_skipped_line():
    lines = SkippedLines()
    lines.add(2, "x" * 99_999)
    assert lines.count == 1


def test_five_lines_are_kept_at_each_end():
    lines = skipped(*map(str, range(1, 13)))
    assert [line.number for line in lines.first] == [1, 2, 3, 4, 5]
    assert list(lines.counts()) == [1, 2, 3, 4, 5, 8, 9, 10, 11, 12]


def test_200_characters_of_a_line_are_kept():
    verdict = check(3, ["x" * 300, "AC " * 100])
    assert (len(verdict.passed_over[0].text), len(verdict.first_move.text)) == (200, 200)


def test_blank_lines_and_brackets_are_not_counted():
    assert skipped("", "[", "],", "```", "Done").count == 1


@pytest.mark.parametrize(
    ("drawn", "others", "expected"), [(3, 0, False), (4, 0, True), (4, 8, True), (4, 9, False)]
)
def test_drawings_take_four_lines_and_a_third_of_all(drawn, others, expected):
    assert skipped(*["| | |"] * drawn, *["text"] * others).are_drawings == expected


@pytest.mark.parametrize("row", ["[3]", "|", "3 2", "==="])
def test_what_counts_as_a_row_of_a_drawing(row):
    assert skipped(*[row] * 4).are_drawings


def test_a_count_may_have_commas():
    assert skipped("Total moves: 1,023").counts() == {1023: 1}


def test_code_in_a_traceback_is_not_a_program():
    code = "print(a)", "return"
    assert skipped(*code).are_source_code
    assert not skipped("Traceback (most recent call last):", *code).are_source_code


def test_a_name_in_camel_case_is_no_crash_without_a_traceback():
    assert check(3, ["TowerOfHanoi:", *ARROWS[:4]]).bug is None


def test_a_line_is_the_only_one_between_two_others_only_if_all_were_kept():
    assert skipped("a", "b", "c").only_one_between(1, 3) == (2, "b")
    assert skipped(*"abcdefghijk").only_one_between(4, 7) is None
