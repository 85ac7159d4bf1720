"""What is known about a game once it is over."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from bot.model.actor import Names
from bot.model.analysis import GameAnalysis
from bot.model.daily import Day
from bot.model.game import Game
from hanoi_core import Route


class Ending(NamedTuple):
    game: Game
    routes: Sequence[Route]
    """Every move that was not undone."""
    moves_by_player: Mapping[int | None, int]
    """The player with the most comes first."""
    names: Names
    streak: int = 0
    today: Day | None = None
    """Set for a daily puzzle, as is the streak if that was solved."""
    rank: int | None = None
    """Set if it has a place in a race, or in the daily puzzle of the server where it is shown."""
    has_places: bool = True
    """Outside a server, a daily puzzle has none."""
    is_settled: bool = False
    """Whether its race or its day is over, so that its place is final."""
    is_late: bool = False
    day_to_catch_up: date | None = None
    """Yesterday, if the player's streak hangs on its puzzle."""

    def analysis(self) -> GameAnalysis:
        return GameAnalysis(self.game.puzzle, self.routes)
