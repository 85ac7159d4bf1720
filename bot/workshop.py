"""Where slow work is done: off the event loop, and a few jobs at a time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

WORKERS = 2


class Workshop:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(WORKERS, "workshop")

    async def run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)
