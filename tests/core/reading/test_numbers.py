import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_core import HanoiError
from hanoi_core.reading.numbers import read_move_number, read_number

LAST = 2**80 - 1


@pytest.mark.parametrize(
    ("k", "spellings"),
    [
        (10**6, ["1000000", "1,000,000", "1 000 000", "1\u202f000\u202f000", "1_000_000"]),
        (10**6, ["1.000.000", "1'000'000", "1e6", "1E+6", "10^6", " 1,000,000th "]),
        (2**63, ["2^63", "2**63", "2⁶³", "2 ^ 63", "２＾６３", "9,223,372,036,854,775,808"]),
        (2**64 - 1, ["2^64-1", "2**64 - 1", "2⁶⁴−1"]),
        (2**53 + 1, ["9007199254740993", "2^53+1"]),
        (10**23, ["1e23"]),
        (1500, ["1.5e3"]),
        (10, ["10th", "#10", "010", "move 10", "１０", "10.", "the 10th move"]),
        (1, ["first", "The first move"]),
        (1056, ["2^10+2^5", "2^(10) + 32", "2^11 - 1,000 + 8", "2^11 - 990 - 2"]),
        (LAST - 1, ["last-1"]),
        (LAST, ["last", "Last move"]),
    ],
)
def test_numbers_are_read_exactly(k, spellings):
    assert [read_move_number(text, LAST) for text in spellings] == [k] * len(spellings)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1.000", "ambiguous"),
        *[
            (text, "not a whole")
            for text in ["1 2", "2.5", "1,00", "1.55e1", "-1", "inf", "", "5-10"]
        ],
        *[(text, "not a whole") for text in ["101₂", "2²3", "①②", "1½"]],
        *[(text, "too large") for text in ["9^9^9", "1e999999999", "9^99999999", "9" * 5000]],
        ("0", "no move 0"),
        ("2^10", "no move 1,024"),
    ],
    ids=lambda value: value[:12],
)
def test_anything_else_is_refused_with_the_cause_and_the_range(text, reason):
    with pytest.raises(HanoiError, match=f"{reason}.*from 1 to 1,023"):
        read_move_number(text, 1023)


@given(st.integers(1, LAST))
def test_a_number_that_we_write_reads_back(k):
    assert read_move_number(f"{k:,}", LAST) == read_move_number(str(k), LAST) == k


@pytest.mark.parametrize(
    ("largest", "value", "too_large"),
    [("9" * 4_000, 10**4_000 - 1, "9" * 4_001), ("2^12000", 2**12_000, "2^12001")],
    ids=["digits", "a power"],
)
def test_a_number_may_be_larger_than_any_move_of_10_000_discs(largest, value, too_large):
    assert read_number(largest, LAST) == value
    with pytest.raises(HanoiError, match="too large"):
        read_number(too_large, LAST)


def test_half_a_power_is_not_called_too_large():
    with pytest.raises(HanoiError) as error:
        read_number("2^", LAST)
    assert "too large" not in str(error.value)
