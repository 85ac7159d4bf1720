"""`hanoi-bot backup` and `restore` with many games, and what players notice of a backup."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection

from benchmarks.measures import Row, mebibytes
from benchmarks.site import running
from benchmarks.waits import compare, p99, p99_during, tapper
from bot.model.actor import Actor
from bot.model.game import Game, Mode
from bot.store import tables
from bot.store.database import Database
from bot.store.rows import identity_of, state_of
from hanoi_core import Puzzle

GAMES, FEWER_GAMES, GAMES_AT_ONCE = 100_000, 10_000, 2_000


class Cost(NamedTuple):
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s, {self.mebibytes:.0f} MiB"


async def rows(folder: Path, postgres: URL) -> AsyncIterator[Row]:
    sqlite = URL.create("sqlite", database=str(folder / "many-games.db"))
    await _add_games(sqlite, range(FEWER_GAMES))
    small = await _run(sqlite, "backup", folder / "small.backup")
    await _add_games(sqlite, range(FEWER_GAMES, GAMES))
    large = await _run(sqlite, "backup", file := folder / "large.backup")
    time_grows, memory_grows = (many / few for many, few in zip(large, small, strict=True))
    measured = f"{time_grows:.1f}× the time, {memory_grows:.2f}× the memory"
    yield Row("A backup of 100,000 games against 10,000", measured)
    for engine, url in ("SQLite", sqlite), ("PostgreSQL", postgres):
        restore = await _run(url, "restore", file, "--replace")
        yield Row(f"Restoring them ({file.stat().st_size >> 20} MiB) into {engine}", str(restore))
        async with running(folder, url) as site:
            tap = await tapper(site)
            quiet = await p99(tap)
            backup = asyncio.create_task(_run(url, "backup", folder / f"{engine}.backup"))
            busy = await p99_during(backup, tap)
        measured = f"{backup.result()}; taps' {compare(busy, quiet)}"
        yield Row(f"Backing them up from {engine} while people play", measured)


async def _run(url: URL, *arguments: str | Path) -> Cost:
    began, peak = time.perf_counter(), 0.0
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *arguments),
        env=os.environ | {"DATABASE_URL": str(url)},
        stdout=asyncio.subprocess.DEVNULL,
    )
    while process.returncode is None:
        with suppress(FileNotFoundError, ProcessLookupError):  # it has just ended
            peak = max(peak, mebibytes(process.pid, "VmHWM"))
        await asyncio.sleep(0.05)
    assert process.returncode == 0
    return Cost(time.perf_counter() - began, peak)


async def _add_games(url: URL, ids: range) -> None:
    with closing(Database(url)) as database:
        for first in range(0, len(ids), GAMES_AT_ONCE):
            await database.run(_insert_games, ids[first : first + GAMES_AT_ONCE])


def _insert_games(connection: Connection, ids: range) -> None:
    """Each is a tower of four discs, solved in 15 taps."""
    actor, puzzle = Actor(1, 1, datetime.now(UTC)), Puzzle.tower(4)
    moves = list(puzzle.solution())
    game = Game.begin(0, actor, puzzle, Mode.TOGETHER).play(actor, moves)
    row = identity_of(game) | state_of(game)
    connection.execute(tables.games.insert(), [row | {"id": id_} for id_ in ids])
    turns = [
        {"game": id_, "revision": n, "player": id_, "routes": a + b, "made_at": actor.now}
        for id_ in ids
        for n, (_, a, b) in enumerate(moves, 1)
    ]
    connection.execute(tables.turns.insert(), turns)
