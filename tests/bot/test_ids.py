import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import ids
from bot.commands import BUTTONS
from hanoi_core import HanoiError

KINDS = {kind.__name__: kind for kind in ids.CustomId.__subclasses__()}
VALUES = {int: st.integers(1, 64), str: st.text("ABCD-0123456789", max_size=25)}


def test_every_kind_has_a_handler():
    assert set(BUTTONS) == set(KINDS.values())


@pytest.mark.parametrize("kind", KINDS.values())
@given(data=st.data())
def test_an_id_survives_the_round_trip(kind, data):
    value = kind(*(data.draw(VALUES[type_]) for type_ in kind.__annotations__.values()))
    assert ids.decode(value.encode(), KINDS) == value


@pytest.mark.parametrize(
    "text",
    ["", "Gone:1", "Tap:1:2", "Tap:x:2:A:B", "Tap:1:2:A:B:C", f"Hint:{2**63}", "Why:classic:65:1"],
)
def test_an_unknown_id_is_refused(text):
    with pytest.raises(HanoiError, match="no longer works"):
        ids.decode(text, KINDS)
