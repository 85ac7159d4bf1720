"""Each word that the reader knows, in a move where the meaning depends on it."""

import pytest

from hanoi_core import CLASSIC, FOUR_PEGS, Move, read_moves
from hanoi_core.reading.pegs import ordered_pegs


def readings(form, words, rules=CLASSIC):
    """The different ways in which the form is read, with each of the words in it."""
    return list({tuple(read_moves(form.format(word), rules)) for word in words.split()})


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("to C {} A", "from source src"),
        ("{} C from A", "to onto on into target destination dest dst"),
        ("{0} A to {0} C", "rod peg pole tower stack post pin needle column stick"),
        ("{} A to C", "move moves moving moved take transfer shift put"),
        ("{} disc from A to C", "a the top topmost"),
        ("{} to C", "a first 1st left source src start beg"),
        ("A to {}", "c third 3rd right destination dest dst target end"),
        ("A {} C", "→ ⇒ ⇨ ⟶ ⟹ ↦ ➔ ➙ ➜ ➝ ➞ ➡ ⮕ » -> => ~> –> —> −>"),
        ("{} 4: A C", "step move"),
        ("Move 1 {} 7: A C", "of /"),
        ("Step {} 4: A C", ": = #"),
    ],
    ids=lambda value: value[:15],
)
def test_words_for_a_move_from_the_first_peg_to_the_last(form, words):
    assert readings(form, words) == [(("A", "C"),)]


def test_words_for_the_other_pegs():
    middle = "b second 2nd middle mid centre center auxiliary aux spare temp helper"
    assert readings("A to {}", middle) == [(("A", "B"),)]
    assert readings("A to {}", "d fourth 4th", FOUR_PEGS) == [(("A", "D"),)]


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("{} 2 from A to C", "disc disk plate ring"),
        ("disc {} 2 from A to C", "no no. number : = #"),
    ],
)
def test_words_before_the_number_of_a_disc(form, words):
    assert readings(form, words) == [(Move(2, "A", "C"),)]


@pytest.mark.parametrize(
    "names",
    [
        "from via to",
        "origen auxiliar destino",
        "gauche milieu droite",
        "links mitte rechts",
        "左 中 右",
        "시작 보조 목적지",
        "L M R",
        "S V G",
        "I II III",
        "I II III IV",
    ],
)
def test_names_that_programs_give_their_pegs_in_order(names):
    rules = FOUR_PEGS if len(names.split()) == 4 else CLASSIC
    assert list(ordered_pegs(names.split()[::-1], rules)) == names.split()
