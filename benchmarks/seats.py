"""Simulated players, and ways of making them click."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from hanoi_core import Move
from tests.loopback import User
from tests.loopback.server import Exchange, Message


@dataclass
class Seat:
    """A user in front of a message."""

    user: User
    message: Message
    random: Random
    plan: Iterator[Move] | None = None
    """The moves to make. Without a plan they are random."""
    is_fixed: bool = False
    """Whether every answer is the same, as the floor's are."""

    @classmethod
    async def take(cls, user: User, command: str, **options: object) -> "Seat":
        return cls(user, await user.run(command, **options), Random(user.id))

    async def click(self) -> Exchange:
        """Make a legal move."""
        if self.plan:
            label = "{} → {}".format(*next(self.plan).route)
        else:
            label = self.random.choice([name for name in self.message.buttons if "→" in name])
        exchange = await self.user.click(self.message, label)
        answer = await exchange.message()
        assert answer["id"] == self.message["id"], answer.text
        assert answer != self.message or self.is_fixed
        self.message = answer
        return exchange


async def keep_clicking(seats: Sequence[Seat], clicks_each: int) -> None:
    """With one click in flight from each seat."""

    async def click(seat: Seat) -> None:
        for _ in range(clicks_each):
            await seat.click()

    await asyncio.gather(*map(click, seats))
    seats[0].user.discord.exchanges.clear()
