"""What each person has just posted with a button, so that nobody floods a channel with them."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, select

from bot.model.actor import Actor
from bot.store.database import insert_if_new
from bot.store.tables import shares
from hanoi_core import HanoiError
from hanoi_core.phrases import say

KEPT_FOR = timedelta(minutes=1)
MOST_SHARES = 5  # by one player in one channel, in that time


def claim(connection: Connection, actor: Actor, thing: str, source: int) -> bool:
    """False for a second press on the message `source`. Raises HanoiError for a flood."""
    connection.execute(shares.delete().where(shares.c.shared_at <= actor.now - KEPT_FOR))
    recent = select(shares.c.thing, shares.c.source).where(*_theirs(actor))
    sources = {row.thing: row.source for row in connection.execute(recent)}
    if thing in sources and sources[thing] != source:
        raise HanoiError(say("You have just shared that here. To share it again, wait a minute."))
    if thing not in sources and len(sources) >= MOST_SHARES:
        raise HanoiError(say("You have shared a lot here just now. Try again in a minute."))
    row = {"player": actor.id, "channel": actor.channel, "thing": thing, "source": source}
    return insert_if_new(connection, shares, row | {"shared_at": actor.now})


def is_claimed(connection: Connection, actor: Actor, thing: str) -> bool:
    this = select(shares.c.thing).where(*_theirs(actor), shares.c.thing == thing)
    return connection.scalar(this) is not None


def release(connection: Connection, actor: Actor, thing: str) -> None:
    """It could not be posted after all."""
    connection.execute(shares.delete().where(*_theirs(actor), shares.c.thing == thing))


def _theirs(actor: Actor) -> list[ColumnElement[bool]]:
    return [shares.c.player == actor.id, shares.c.channel == actor.channel]
