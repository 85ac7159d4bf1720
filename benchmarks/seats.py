"""Simulated players, and ways of making them click."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tests.loopback import User
from tests.loopback.server import Exchange, Message


@dataclass
class Seat:
    """A user in front of a message."""

    user: User
    message: Message
    random: Random

    @classmethod
    async def take(cls, user: User, command: str, **options: object) -> "Seat":
        return cls(user, await user.run(command, **options), Random(user.id))

    async def click(self, label: str | None = None) -> Exchange:
        """Turn the page, or make a random legal move."""
        labels = [name for name in self.message.buttons if "→" in name or name == "Next"]
        exchange = await self.user.click(self.message, label or self.random.choice(labels))
        answer = await exchange.message()
        assert answer["id"] == self.message["id"], answer.text
        assert answer != self.message or answer.text == "A fixed message"
        self.message = answer
        return exchange


async def rate(seats: Sequence[Seat], clicks: int) -> float:
    """Clicks a second, with one in flight from each seat."""

    async def keep_clicking(seat: Seat) -> None:
        for _ in range(clicks // len(seats)):
            await seat.click()

    began = time.perf_counter()
    await asyncio.gather(*map(keep_clicking, seats))
    seats[0].user.discord.exchanges.clear()
    return clicks / (time.perf_counter() - began)
