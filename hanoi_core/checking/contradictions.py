"""Looking for another reading of an output that makes more sense than the one that failed."""

from collections.abc import Callable, Sequence
from itertools import islice, pairwise, takewhile, zip_longest

from hanoi_core.checking import refusals
from hanoi_core.checking.diagnosis import faulty_programs
from hanoi_core.checking.explanation import without_discs
from hanoi_core.checking.judge import known_par
from hanoi_core.checking.naming import names_in
from hanoi_core.checking.task import Task
from hanoi_core.reading.other_readings import other_readings
from hanoi_core.reading.output import Output, OutputMove
from hanoi_core.reading.skipped import Problem

MOST_COMPARED_MOVES = 256
"""Of a long output, only the openings are compared. A misreading shows in its first moves."""

MOST_READINGS, MOST_JUDGED_READINGS = 300, 20
"""Limits on the search. Hardly any reading gets as far as being judged."""

_Moves = Sequence[OutputMove]


def right_reading(moves: _Moves, task: Task, output: Output) -> Problem | None:
    """A problem, if another reading is right where this one is not."""
    opening = _opening(moves, output)
    is_whole = len(opening) == len(moves) and not output.is_cut
    task, par = task._replace(goal=None), known_par(task.puzzle)

    def could_be_right(reading: _Moves) -> bool:
        has_the_length = len(reading) == par if is_whole else 2 * len(reading) >= len(opening)
        return has_the_length and all(a.route != b.route for a, b in pairwise(reading))

    def is_right(reading: _Moves) -> bool:
        verdict = task.judge(without_discs(reading))
        return verdict.solved if is_whole else not verdict.first_mistake

    if not opening or is_right(opening):
        return None
    if not (right := _first_reading(opening, output, could_be_right, is_right)):
        return None
    ours, theirs = _first_difference(opening, right)
    if ours and theirs and _are_the_same(ours, theirs.turned()):
        return Problem(refusals.maybe_backwards(ours), ours.line)
    return _two_readings(ours, theirs)


def reading_with_a_bug(moves: _Moves, task: Task, output: Output) -> Problem | None:
    """A problem, if another reading is exactly what a known bug prints."""
    if not task.is_textbook or len(_opening(moves, output)) < len(moves):
        return None
    routes = [move.route for move in moves]

    def could_show_a_bug(reading: _Moves) -> bool:
        others = [move.route for move in reading]
        return (
            len(others) in (len(routes), task.puzzle.par)
            and others != routes
            and len(set(others)) > 1
        )

    def shows_a_bug(reading: _Moves) -> bool:
        return bool(faulty_programs(reading, task.puzzle.discs, names_in(reading, task.puzzle)))

    faulty = _first_reading(moves, output, could_show_a_bug, shows_a_bug)
    return _two_readings(*_first_difference(moves, faulty)) if faulty else None


def _opening(moves: _Moves, output: Output) -> _Moves:
    in_sample = takewhile(lambda move: move.line <= output.sample[-1].number, moves)
    return list(islice(in_sample, MOST_COMPARED_MOVES))


def _first_reading(
    moves: _Moves,
    output: Output,
    quick_test: Callable[[_Moves], bool],
    slow_test: Callable[[_Moves], bool],
) -> _Moves | None:
    readings = islice(other_readings(output, moves), MOST_READINGS)
    return next(filter(slow_test, islice(filter(quick_test, readings), MOST_JUDGED_READINGS)), None)


def _first_difference(one: _Moves, other: _Moves) -> tuple[OutputMove | None, OutputMove | None]:
    return next(pair for pair in zip_longest(one, other) if not _are_the_same(*pair))


def _are_the_same(one: OutputMove | None, other: OutputMove | None) -> bool:
    return bool(one and other and one.line == other.line and one.route == other.route)


def _two_readings(*moves: OutputMove | None) -> Problem:
    move = min(filter(None, moves), key=lambda move: move.line)
    return Problem(refusals.two_readings(move.line, move.text), move.line)
