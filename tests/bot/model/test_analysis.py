from itertools import pairwise
from random import Random

import pytest

from bot.model.analysis import GameAnalysis, Mark
from hanoi_core import RULE_SETS, Puzzle
from tests.core.oracle import distances_to


@pytest.mark.parametrize("rules", RULE_SETS)
def test_marks_and_mistakes_agree_with_brute_force(rules):
    random, puzzle = Random(1), Puzzle.tower(4, rules)
    distances, board, routes, gains = distances_to(str(puzzle.goal), rules), puzzle.start, [], []
    for _ in range(40):
        routes.append(random.choice(board.legal_moves()).route)
        gains.append(distances[str(board)] - distances[str(board := board.play(*routes[-1]))])
    analysis = GameAnalysis(puzzle, routes)
    assert analysis.marks() == [
        {1: Mark.NEARER, 0: Mark.NO_NEARER}.get(g, Mark.FURTHER) for g in gains
    ]
    mistakes = [(k, 1 - gain) for k, gain in enumerate(gains, 1) if gain < 1]
    for (k, cost), (later, _) in pairwise(mistakes):
        assert (analysis.mistake_after(k).number, analysis.mistake_before(later).number) == (
            later,
            k,
        )
        assert analysis.mistake_after(k - 1).cost == cost
    assert (analysis.mistake_before(mistakes[0][0]), analysis.mistake_after(mistakes[-1][0])) == (
        None,
        None,
    )


def test_a_move_number_out_of_range_counts_as_the_start_or_the_end():
    analysis = GameAnalysis(Puzzle.tower(1), [("A", "B"), ("B", "C")])
    assert (analysis.mistake_after(-5).number, analysis.mistake_before(99).number) == (1, 1)
