"""Everything that the library hands out can be copied, and sent to another process."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from multiprocessing import get_context

import pytest

import hanoi_core
from hanoi_core import CYCLIC, Board, IllegalMoveError, Puzzle, check, distance


@pytest.mark.parametrize("clone", [deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_copy_equals_its_original(clone):
    for value in (
        CYCLIC,
        Board("CCC"),
        Puzzle.tower(3, "four-pegs"),
        check(Puzzle.tower(2), "AC AC"),
    ):
        assert {clone(value)} == {value}
    assert distance(clone(Board("AAA")), Board("CCC")) == 7
    assert clone(Board("A")).rules.is_classic


def test_verdicts_and_errors_survive_a_process_pool():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        verdict = pool.submit(check, Puzzle.tower(2), "AB AC BC").result()
        error = pool.submit(Board("A").play, "B", "C").exception()
    assert (verdict.solved, verdict.board) == (True, Board("CC"))
    assert (type(error), str(error)) == (IllegalMoveError, "Peg B is empty.")
    assert (error.text.template, error.text.fields) == ("Peg {a} is empty.", {"a": "B"})


def test_dir_lists_every_public_name():
    assert set(hanoi_core.__all__) <= set(dir(hanoi_core))
