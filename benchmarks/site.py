"""A loopback Discord, with a bot process behind it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from sqlalchemy import URL

from benchmarks import measures
from benchmarks.seats import Seat
from tests.loopback import Bot, Discord, User


class Site:
    def __init__(self, discord: Discord, bot: Bot, url: URL) -> None:
        self.discord, self.bot, self.url = discord, bot, url
        self._ids = count(1)

    async def restart(self) -> None:
        await self.bot.kill()
        await self.bot.start()

    def user(self, language: str = "en-US") -> User:
        """Someone new, in a channel of their own."""
        id_ = next(self._ids)
        return User(self.discord, id_, id_, locale=language, server_locale=language)

    async def seats(self, number: int, command: str, **options: object) -> list[Seat]:
        return [await Seat.take(self.user(), command, **options) for _ in range(number)]

    def memory(self, gauge: str = "VmRSS") -> float:
        return measures.mebibytes(self.bot.process.pid, gauge)

    def processor_seconds(self) -> float:
        return measures.processor_seconds(self.bot.process.pid)


@asynccontextmanager
async def running(folder: Path, url: URL | None = None, module: str = "bot") -> AsyncIterator[Site]:
    """Without a URL, it gets a new SQLite file."""
    url = url or URL.create("sqlite", database=f"{mkdtemp(dir=folder)}/hanoi.db")
    async with Discord() as discord:
        bot = await Bot(discord, folder, module, DATABASE_URL=str(url)).start()
        yield Site(discord, bot, url)
