"""How long one user waits while the bot is busy with somebody else."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path

from benchmarks.measures import Row
from benchmarks.seats import Seat
from benchmarks.site import Site, running
from benchmarks.waits import compare, p99, p99_during, tapper
from bot.store import tables
from bot.store.database import Database
from hanoi_core import HanoiError, check
from tests.bot.stage import puzzle_on
from tests.core.reading.test_odd_text import odd_text
from tests.loopback.server import Exchange

SERVERS, FINISHERS, FINISH_SECONDS = 10_000, 250, 30
LONGEST_OPTION, LARGEST_FILE = 6_000, 5 << 20


async def rows(folder: Path) -> AsyncIterator[Row]:
    async with running(folder) as site:
        yield await worst_inputs(site)
        yield await many_finishes(site)
        yield await midnight(site)


async def worst_inputs(site: Site) -> Row:
    asker, nuisance, texts = site.user(), site.user(), _slowest_texts()

    async def ask_for_help() -> Exchange:
        exchange = await asker.command("help")
        await exchange.message()
        return exchange

    async def send(command: str, option: str, **options: object) -> None:
        for text in cycle(texts):
            await nuisance.run(command, **options, **{option: text})
            await asyncio.sleep(0.05)

    async def attach() -> None:
        for text in cycle(texts):
            content = asyncio.get_running_loop().create_future()
            content.set_result((f"{text}\n".encode() * 1_000)[:LARGEST_FILE])
            await (await nuisance.attach("check", LARGEST_FILE, content, discs=20)).message()
            await asyncio.sleep(0.5)

    await nuisance.run("play")
    quiet = await p99(ask_for_help)
    work = send("check", "moves", discs=3), send("move", "moves"), send("lookup", "k", discs=64)
    sending = asyncio.gather(*work, attach())
    busy = await p99(ask_for_help)
    assert not sending.done(), sending.exception()
    sending.cancel()
    await asyncio.wait([sending])
    sending.exception()
    await site.restart()
    return Row("`/hanoi help` while another user sends the slowest inputs", compare(busy, quiet))


async def many_finishes(site: Site) -> Row:
    """Everyone has played all but the last move beforehand."""
    tap, last_moves = await tapper(site), []
    for _ in range(FINISHERS):
        seat = await Seat.take(replace(site.user(), channel=1), "daily")
        puzzle = puzzle_on(seat.message.text)
        seat.plan = puzzle.solution()
        for _ in range(puzzle.par - 1):
            await seat.click()
        last_moves.append(seat)

    async def finish() -> None:
        for seat in last_moves:
            await asyncio.gather(seat.click(), asyncio.sleep(FINISH_SECONDS / FINISHERS))

    quiet = await p99(tap)
    busy = await p99_during(asyncio.create_task(finish()), tap)
    await asyncio.sleep(5)
    [card] = site.discord.public(1)
    assert f"{FINISHERS} of {FINISHERS} finished" in card.text
    edits = [method for _, method in site.discord.channel_requests].count("PATCH")
    measured = f"{compare(busy, quiet)}; {edits} edits of one card"
    return Row("Taps while 250 finish the daily in one server in 30 seconds", measured)


async def midnight(site: Site) -> Row:
    """The first 30 seconds are measured. The time for all cards follows from that rate."""
    tap = await tapper(site)
    quiet = await p99(tap)
    due = {"zone": "UTC", "language": "en", "next_card_at": datetime.now(UTC)}
    servers = [due | {"id": 10**7 + n, "channel": 10**7 + n} for n in range(SERVERS)]
    with closing(Database(site.url)) as database:
        await database.run(lambda connection: connection.execute(tables.servers.insert(), servers))
    site.discord.channel_requests.clear()
    busy = await p99(tap, 30)
    times = [when for when, _ in site.discord.channel_requests]
    speed = len(times) / (times[-1] - times[0])
    measured = f"{speed:.0f} cards a second, so {SERVERS / speed / 60:.0f} minutes for all"
    work = "Taps while 10,000 servers are due at one midnight"
    return Row(work, f"{compare(busy, quiet)}; {measured}")


def _slowest_texts() -> list[str]:
    """The ten that take the check longest, out of the tests' odd texts."""

    def seconds(text: str) -> float:
        began = time.perf_counter()
        with suppress(HanoiError):
            check(3, text)
        return time.perf_counter() - began

    texts = [odd_text(seed, LONGEST_OPTION)[:LONGEST_OPTION] for seed in range(500)]
    return sorted(texts, key=seconds)[-10:]
