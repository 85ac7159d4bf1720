"""A move that went wrong, and why."""

from typing import NamedTuple

from hanoi_core.board import Board, no_such_peg
from hanoi_core.notation import route_text
from hanoi_core.phrases import Text, say
from hanoi_core.reading.output import OutputMove
from hanoi_core.rules import Route
from hanoi_core.solving.four_pegs import has_known_distance


class Mistake(NamedTuple):
    """A move that was illegal or wasted."""

    move: int
    """The move's number, counting from 1."""
    route: Route
    board: Board
    """The board before the move."""
    written: OutputMove
    best: Route | None
    """The route that it should have been. None at the goal, and where no shortest way is known."""
    top_disc: int | None
    """The disc on top of its source, by the program's numbers."""
    stray_peg: str | None
    """A name in the move that is not a peg."""
    names: tuple[tuple[str, str], ...]
    """Each peg, and what the text calls it."""
    is_legal: bool

    @property
    def line(self) -> int:
        return self.written.line

    @property
    def reason(self) -> str:
        return str(reason(self))


def reason(mistake: Mistake) -> Text:
    """Why a move was illegal, or what a wasted one should have been."""
    if mistake.is_legal:
        return should_have_been(mistake)
    names, move = dict(mistake.names), mistake.written
    if mistake.stray_peg:
        return no_such_peg(mistake.stray_peg, names.values())
    return mistake.board.why_illegal(*mistake.route, names=names) or say(
        "The top of {a} is disc {top}, not disc {disc}.",
        a=move.source,
        top=mistake.top_disc or 0,
        disc=move.disc or "",
    )


def should_have_been(mistake: Mistake) -> Text:
    if not mistake.best:
        return say("The puzzle was already finished.") if has_known_distance(mistake.board) else ""
    if mistake.best == mistake.route:  # only the disc's number is wrong
        return ""
    return say("It should have been {route}.", route=named_route(mistake.best, dict(mistake.names)))


def named_route(route: Route, names: dict[str, str]) -> str:
    return route_text(*(names[peg] for peg in route))
