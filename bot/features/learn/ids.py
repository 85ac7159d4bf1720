"""The ids of the buttons and dialogs of solutions, look-ups and checks."""

import re
from functools import lru_cache
from typing import Annotated

from bot.chat.custom_ids import CustomId
from bot.features.options import MOST_DISCS
from hanoi_core import Puzzle, Transfer, read_puzzle

Discs = Annotated[int, range(1, MOST_DISCS + 1)]


def pack(puzzle: Puzzle) -> tuple[str, str]:
    """The fields of a `Solution`. A tall tower's code would not fit, so it is `64` or `64B`."""
    if not puzzle.moves_a_tower:
        return puzzle.rules.name, puzzle.code
    return puzzle.rules.name, f"{puzzle.discs}{'' if puzzle.is_usual else puzzle.goal.position[0]}"


class Solution(CustomId):
    """What the buttons of a solution have in common."""

    rules: str
    puzzle: str

    def unpack(self) -> Puzzle:
        return _unpack(self.rules, self.puzzle)


@lru_cache(256)
def _unpack(rules: str, puzzle: str) -> Puzzle:
    if tower := re.fullmatch(r"(\d+)([B-D])", puzzle):
        return read_puzzle(tower[1], rules, MOST_DISCS, goal=tower[2])
    return read_puzzle(puzzle, rules, MOST_DISCS)


class Page(Solution):
    move: int
    label: str  # First and Previous can lead to the same page, but ids must differ


class SharePage(Solution):
    move: int


class CallTreePage(Solution):
    page: int


class ShareCallTree(Solution):
    page: int


class AskForMove(Solution): ...


class GoToMove(Solution): ...


class CallTree(Solution): ...


class Watch(Solution): ...


class ShareWatch(Solution): ...


class Download(Solution): ...


class OneMove(CustomId):
    """What the buttons about move k of a tower have in common."""

    rules: str
    discs: Discs
    k: int
    goal: str = ""

    @property
    def tower(self) -> Transfer:
        return Transfer.tower(self.discs, self.rules, self.goal)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.tower(self.discs, self.rules, self.goal)

    def to(self, kind: "type[OneMove]", **more: int) -> "OneMove":
        """Another button about the same move."""
        return kind(self.rules, self.discs, self.k, self.goal, **more)


class Lookup(OneMove): ...


class Why(OneMove): ...


class WhyPage(OneMove):
    page: int = 0


class ShareWhy(OneMove):
    page: int = 0


class InBinary(OneMove): ...


class ShareInBinary(OneMove): ...


class ShareVerdict(CustomId):
    rules: str
    discs: Discs
    status: str


class PastedSolution(CustomId):
    rules: str
    discs: Discs
    goal: str = ""
