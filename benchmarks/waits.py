"""How long an answer takes, probed at a steady rate."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from itertools import cycle
from statistics import quantiles

from benchmarks.site import Site
from tests.loopback.server import Exchange

PROBES_A_SECOND, SECONDS = 50, 10

Probe = Callable[[], Awaitable[Exchange]]


async def p99(probe: Probe, seconds: int = SECONDS) -> float:
    return await p99_during(asyncio.create_task(asyncio.sleep(seconds)), probe)


async def p99_during(work: asyncio.Task[object], probe: Probe) -> float:
    """Probes go out whether or not the earlier ones have been answered."""
    tasks, began = [], time.perf_counter()
    while not work.done():
        tasks.append(asyncio.ensure_future(probe()))
        await asyncio.sleep(began + len(tasks) / PROBES_A_SECOND - time.perf_counter())
    work.result()
    return quantiles([exchange.latency for exchange in await asyncio.gather(*tasks)], n=100)[-1]


async def tapper(site: Site) -> Probe:
    """So many games that none is tapped again before it has answered."""
    seats = cycle(await site.seats(200, "play", discs=8, style="text"))
    return lambda: next(seats).click()


def compare(busy: float, quiet: float) -> str:
    return f"p99 {busy / quiet:.1f}× its quiet value ({busy * 1e3:.0f} ms, {quiet * 1e3:.0f} ms)"
