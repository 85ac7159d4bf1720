"""A busy bot: its memory, its slowest answers, and a large server's leaderboard."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from statistics import median, quantiles

from sqlalchemy import URL, Connection

from benchmarks.measures import Row
from benchmarks.seats import Seat
from benchmarks.site import Site, running
from bot.model.actor import Actor
from bot.store import races, tables
from bot.store.database import Database
from hanoi_core import solve_iterative

IN_FLIGHT, OPEN_GAMES, SOAK_SECONDS = 16, 10_000, 20
LANGUAGES = "en-US", "es-419", "pt-BR", "fr", "de", "ru", "ja"


async def rows(folder: Path, url: URL | None = None) -> AsyncIterator[Row]:
    async with running(folder, url) as site:
        games = await open_games(site)
        yield await steady_load(site, games)
        yield Row("Peak memory through that", f"{site.memory('VmHWM'):.0f} MiB")
        yield await leaderboard(site)


async def open_games(site: Site) -> list[Seat]:
    games: list[Seat] = []
    while len(games) < OPEN_GAMES:
        users = [site.user(LANGUAGES[n % len(LANGUAGES)]) for n in range(IN_FLIGHT)]
        games += await asyncio.gather(*(Seat.take(user, "play", discs=8) for user in users))
    return games


async def steady_load(site: Site, games: Sequence[Seat]) -> Row:
    """Each replay is the longest that is drawn in full: 127 moves, in 1,399 frames."""
    solution = " ".join(move.source + move.target for move in solve_iterative(7))
    winners = await site.seats(SOAK_SECONDS, "play", discs=7)
    wins = [await seat.user.run("move", moves=solution) for seat in winners]
    moves, replays, began = [], [], time.perf_counter()
    for tick in range(100 * SOAK_SECONDS):
        await asyncio.sleep(began + tick / 100 - time.perf_counter())
        moves.append(asyncio.create_task(games[tick].click()))
        if tick % 100 == 0:
            user, win = winners[tick // 100].user, wins[tick // 100]
            replays.append(asyncio.create_task(user.press(win, "Replay")))
    assert all("127 moves" in replay.text for replay in await asyncio.gather(*replays))
    latencies = [exchange.latency for exchange in await asyncio.gather(*moves)]
    p99, worst = quantiles(latencies, n=100)[-1], max(latencies)
    measured = f"p99 {p99 * 1e3:.0f} ms, slowest {worst * 1e3:.0f} ms"
    work = "100 moves a second over 10,000 games, and a replay a second"
    return Row(work, measured)


async def leaderboard(site: Site) -> Row:
    """Every player has solved each of the last 30 dailies."""
    viewer, times = site.user(), []
    for players in range(10**6, 10**6 + 500), range(10**6 + 500, 10**6 + 5_000):
        with closing(Database(site.url)) as database:
            for days_ago in range(30):  # a transaction each, to stay within the store's deadline
                await database.run(_add_daily_results, players, days_ago)
            await database.run(_add_daily_players, viewer.server, players)
        latencies = []
        for _ in range(9):
            exchange = await viewer.command("leaderboard")
            assert "✅30" in (await exchange.message()).text
            latencies.append(exchange.latency)
        times.append(median(latencies))
    few, many = times
    measured = f"{many / few:.1f}× ({many * 1e3:.0f} ms, {few * 1e3:.0f} ms)"
    return Row("The leaderboard with 5,000 players against 500", measured)


def _add_daily_results(connection: Connection, players: range, days_ago: int) -> None:
    actor = Actor(players[0] - 10**5, 1, datetime.now(UTC) - timedelta(days_ago))
    model = races.join_daily(connection, actor, actor.id * 100 + days_ago)
    row = connection.execute(tables.games.select().where(tables.games.c.id == model.id)).one()
    solved = row._asdict() | {"status": "solved"}
    rows = [
        solved | {"id": p * 100 + days_ago, "starter": p, "moves": row.par + p % 7} for p in players
    ]
    connection.execute(tables.games.insert(), rows)


def _add_daily_players(connection: Connection, server: int, players: range) -> None:
    always = {"server": server, "since": date.min, "until": date.max}
    connection.execute(tables.daily_players.insert(), [always | {"player": p} for p in players])
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("ANALYZE")  # as autovacuum would, had this taken 30 days
