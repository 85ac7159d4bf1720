"""What a check advises is true, and whoever follows it gets a sure verdict."""

import pytest

from hanoi_core import HanoiError, check
from tests.core.checking.test_programs import FIRST, SECOND, output
from tests.core.reading.test_output import sure_or_not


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
