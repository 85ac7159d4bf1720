"""A small Discord on 127.0.0.1, for what simcord cannot do: races, signals, faults and shards."""

from tests.loopback.process import Bot
from tests.loopback.server import TOKEN, Discord
from tests.loopback.user import User

__all__ = ["TOKEN", "Bot", "Discord", "User"]
