"""Naming the bug: run faulty versions of the textbook recursion, and see which prints the same."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import permutations, product, zip_longest
from typing import NamedTuple

from hanoi_core.board import Move
from hanoi_core.checking.naming import Names
from hanoi_core.reading.output import OutputMove

MOST_DISCS = 64  # the faulty programs recurse, with a frame for each disc
MOST_CAUSES = 2

UNFILLED_NAME = re.compile(r"\{\w+\}")
"""What a print shows in place of a value, if it lacks the `f` before its text."""


class Bug(StrEnum):
    """The likely cause of a wrong output."""

    FIRST_CALL = "first-call"
    SECOND_CALL = "second-call"
    BOTH_CALLS = "both-calls"
    PRINTED_PEGS = "printed-pegs"
    MOVE_ORDER = "move-order"
    BASE_CASE = "base-case"
    SIZE = "size"
    CRASH = "crash"


class Program(NamedTuple):
    """The textbook recursion, which is right unless a field is changed.

    Pegs are named by their roles in the current call: s is its source, v the spare peg that it
    goes via, and t its target. A call passes on a source, a spare and a target, in that order.
    """

    first: str = "stv"
    """The pegs passed to the first recursive call, or empty if it is missing. Same for `second`."""
    second: str = "vst"
    printed: str = "st"
    print_has_fixed_pegs: bool = False
    order: tuple[str, ...] = ("first", "print", "second")
    base_case: str = ""
    """What a base case for one disc prints. Empty if the recursion stops at no discs."""
    base_case_returns: bool = True
    base_case_has_fixed_pegs: bool = False

    def run(self, discs: int, pegs: Sequence[str]) -> Iterator[Move]:
        """What it prints when it is called with these pegs as source, spare and target."""
        outermost = _roles(pegs)

        def call(disc: int, roles: dict[str, str]) -> Iterator[Move]:
            if disc == 1 and self.base_case:
                named = outermost if self.base_case_has_fixed_pegs else roles
                yield Move(disc, *(named[role] for role in self.base_case))
                if self.base_case_returns:
                    return
            for step in self.order if disc else ():
                if step == "print":
                    named = outermost if self.print_has_fixed_pegs else roles
                    yield Move(disc, *(named[role] for role in self.printed))
                elif passed := self.first if step == "first" else self.second:
                    yield from call(disc - 1, _roles([roles[role] for role in passed]))

        return call(discs, outermost)


class Cause(NamedTuple):
    """A bug, and what shows it."""

    bug: Bug
    program: Program | None = None
    """The faulty program that prints the same moves."""
    sizes: tuple[int, ...] = ()
    """For `SIZE`: the numbers of discs that the moves do solve."""


def faulty_programs(moves: Sequence[OutputMove], discs: int, names: Names) -> tuple[Cause, ...]:
    """The kinds of bug that print exactly these moves, the likeliest first.

    The likeliest is the one that was called with the pegs in their usual order. If the names have
    none, a wrong print comes last. Two mistakes are considered only if one does not explain the
    moves.
    """
    orders = list(permutations(names.of_pegs.values()))  # the usual one is the first
    # A print with fixed pegs looks like two wrong calls. It comes first if the text shows it.
    texts = {move.text for move in moves[1:]}
    looks_fixed = len(texts) == 1 or any(map(UNFILLED_NAME.search, texts))
    fixed_print = [(Bug.PRINTED_PEGS, Program(print_has_fixed_pegs=True))]
    single = [*_single_mistakes(), *(fixed_print if looks_fixed else [])]
    for faults in single, [*_double_mistakes(), *fixed_print]:
        runs = [(bug, program, pegs) for pegs, (bug, program) in product(orders, faults)]
        same = [(bug, p, pegs) for bug, p, pegs in runs if _same_routes(moves, p.run(discs, pegs))]
        # Where the output numbers its discs, they can tell two bugs apart.
        exact = [
            (b, p, pegs) for b, p, pegs in same if _same_discs(moves, p.run(discs, pegs), names)
        ]
        causes: dict[Bug, Cause] = {}
        for bug, program, _ in exact or same:
            causes.setdefault(bug, Cause(bug, program))
        if likeliest := list(causes.values())[:MOST_CAUSES]:
            if not names.have_an_order:
                likeliest.sort(key=lambda cause: cause.bug is Bug.PRINTED_PEGS)
            return tuple(likeliest)
    return ()


_RIGHT = Program()
SWAPPED_CALLS = Program(first=_RIGHT.second, second=_RIGHT.first)
_ORDERS = ["".join(order) for order in permutations("svt")]
_WRONG_FIRST = [roles for roles in _ORDERS if roles != _RIGHT.first]
_WRONG_SECOND = [roles for roles in _ORDERS if roles != _RIGHT.second]
_ROUTES = [order[:2] for order in _ORDERS]


def _single_mistakes() -> Iterator[tuple[Bug, Program]]:
    """Programs with one bug each, the most common bugs first."""
    for roles in *_WRONG_FIRST, "":
        yield Bug.FIRST_CALL, Program(first=roles)
    for roles in *_WRONG_SECOND, "":
        yield Bug.SECOND_CALL, Program(second=roles)
    yield Bug.BOTH_CALLS, SWAPPED_CALLS
    for route in _ROUTES:
        if route != _RIGHT.printed:
            yield Bug.PRINTED_PEGS, Program(printed=route)
            yield Bug.PRINTED_PEGS, Program(printed=route, base_case=_RIGHT.printed)
            yield Bug.PRINTED_PEGS, Program(base_case=route)
    for order in ("print", "first", "second"), ("first", "second", "print"):
        yield Bug.MOVE_ORDER, Program(order=order)
    yield Bug.BASE_CASE, Program(base_case=_RIGHT.printed, base_case_returns=False)
    yield Bug.BASE_CASE, Program(base_case=_RIGHT.printed, base_case_has_fixed_pegs=True)


def _double_mistakes() -> Iterator[tuple[Bug, Program]]:
    for first, second in product(_WRONG_FIRST, _WRONG_SECOND):
        yield Bug.BOTH_CALLS, Program(first=first, second=second)


def _roles(pegs: Sequence[str]) -> dict[str, str]:
    return dict(zip("svt", pegs, strict=True))


def _same_routes(moves: Sequence[OutputMove], printed: Iterator[Move]) -> bool:
    routes = (move.route for move in moves)
    return all(a == b for a, b in zip_longest(routes, (move.route for move in printed)))


def _same_discs(moves: Sequence[OutputMove], printed: Iterator[Move], names: Names) -> bool:
    return all(
        not ours.disc or int(ours.disc) == names.disc_numbers[theirs.disc - 1]
        for ours, theirs in zip(moves, printed, strict=True)
    )
