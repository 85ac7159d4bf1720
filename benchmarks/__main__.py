"""`uv run python -m benchmarks [PART ...]`, on Linux."""

import asyncio
import gc
import os
import platform
import sys
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import backups, load, moves, neighbours, solver
from benchmarks.measures import Row, heading, side_by_side
from tests import postgres

PARTS = "solver", "moves", "load", "neighbours", "backups"


def main(parts: Sequence[str]) -> None:
    if not set(parts) <= set(PARTS):
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}.")
    with TemporaryDirectory() as name, postgres.Server() as server:
        folder = Path(name)
        print(f"An fsync of 4 KiB takes {_fsync_seconds(folder) * 1e3:.2f} ms.")
        if "solver" in parts:
            print(heading("The solver"), *solver.rows(folder), sep="\n", flush=True)
        gc.disable()  # a pause in this process would be counted against the bot
        if "moves" in parts:
            _show("Processor time", moves.rows(folder, server.new_database()))
        if "load" in parts:
            _show("A busy bot on SQLite", load.rows(folder))
            _show("A busy bot on PostgreSQL", load.rows(folder, server.new_database()))
        if "neighbours" in parts:
            _show("Waiting for others, on SQLite", neighbours.rows(folder))
        if "backups" in parts:
            _show("Backups", backups.rows(folder, server.new_database()))


def _show(title: str, rows: AsyncIterator[Row]) -> None:
    async def print_each() -> None:
        async for row in rows:
            print(row, flush=True)
            gc.collect()

    print(heading(title))
    asyncio.run(print_each())


def _fsync_seconds(folder: Path) -> float:
    with (folder / "probe").open("wb", buffering=0) as file:
        [seconds] = side_by_side(
            lambda: (file.write(bytes(4096)), os.fsync(file.fileno())), rounds=200
        )
    return seconds


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
