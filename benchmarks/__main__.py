"""`uv run --group benchmarks python -m benchmarks [solver] [sqlite] [postgres]`, on Linux."""

import asyncio
import gc
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from benchmarks import serving, solver
from benchmarks.measures import heading, side_by_side
from tests import postgres


def main(parts: list[str]) -> None:
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}.")
    with TemporaryDirectory() as name:
        folder = Path(name)
        print(f"An fsync of 4 KiB takes {_fsync_seconds(folder) * 1e3:.2f} ms.")
        if "solver" in parts:
            print(heading("The solver"))
            for row in solver.rows(folder):
                print(row, flush=True)
        gc.disable()  # a pause in this process would be counted against the bot
        if "sqlite" in parts:
            print(heading("The bot on SQLite"))
            asyncio.run(_serve(folder, URL.create("sqlite", database=f"{name}/hanoi.db"), 1))
        if "postgres" in parts:
            print(heading("The bot on PostgreSQL, as two shard processes"))
            with postgres.Server() as server:
                asyncio.run(_serve(folder, server.new_database(), 2))


async def _serve(folder: Path, url: URL, shards: int) -> None:
    async for row in serving.rows(folder, url, shards):
        print(row, flush=True)
        gc.collect()


def _fsync_seconds(folder: Path) -> float:
    with (folder / "probe").open("wb", buffering=0) as file:
        return side_by_side(lambda: (file.write(bytes(4096)), os.fsync(file.fileno())), rounds=200)[
            0
        ]


if __name__ == "__main__":
    main(sys.argv[1:] or ["solver", "sqlite", "postgres"])
