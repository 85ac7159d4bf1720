"""The bot's processor time for a move, against the floor."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from sqlalchemy import URL

from benchmarks.measures import Row
from benchmarks.seats import Seat, keep_clicking
from benchmarks.site import Site, running
from hanoi_core import Puzzle

IN_FLIGHT, ROUNDS, CLICKS_A_ROUND = 16, 7, 800

Seating = Callable[[Site], Awaitable[list[Seat]]]


async def rows(folder: Path, postgres: URL) -> AsyncIterator[Row]:
    async with (
        running(folder) as ours,
        running(folder, postgres) as on_postgres,
        running(folder, module="benchmarks.floor") as floor,
    ):
        for work, seating, fixed in [
            ("A move on a text board", text_games, "text"),
            ("A move that draws a new picture", scrambles, "picture"),
        ]:
            sides = [(site, seating) for site in (ours, on_postgres)]
            sides.append((floor, partial(fixed_answers, fixed)))
            rounds = [[await seconds_a_click(*side) for side in sides] for _ in range(ROUNDS + 1)]
            yield Row(work, _compare(rounds[1:]))  # the first fills the caches


async def seconds_a_click(site: Site, seating: Seating) -> float:
    seats = await seating(site)
    before = site.processor_seconds()
    await keep_clicking(seats, CLICKS_A_ROUND // len(seats))
    return (site.processor_seconds() - before) / CLICKS_A_ROUND


async def text_games(site: Site) -> list[Seat]:
    return await site.seats(IN_FLIGHT, "play", discs=8, style="text")


async def scrambles(site: Site) -> list[Seat]:
    """Each plays the shortest way through a scramble of its own, so no picture comes twice."""
    puzzles = [Puzzle.scramble(8) for _ in range(IN_FLIGHT)]
    return [
        replace(await Seat.take(site.user(), "play", puzzle=puzzle.code), plan=puzzle.solution())
        for puzzle in puzzles
    ]


async def fixed_answers(message: str, floor: Site) -> list[Seat]:
    return [replace(seat, is_fixed=True) for seat in await floor.seats(IN_FLIGHT, message)]


def _compare(rounds: list[list[float]]) -> str:
    ours, on_postgres, floor = (median(side) * 1e3 for side in zip(*rounds, strict=True))
    return f"{ours:.2f} ms: {ours / floor:.1f}× the floor's; {on_postgres:.2f} ms on PostgreSQL"
