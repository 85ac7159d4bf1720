"""What each person has just posted with a button, so that nobody floods a channel with them."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from bot.model.actor import Actor
from bot.store.database import insert_if_new
from bot.store.tables import shares
from hanoi_core import HanoiError
from hanoi_core.phrases import say

KEPT_FOR = timedelta(minutes=1)
MOST_SHARES = 5  # by one player in one channel, in that time


def claim(connection: Connection, actor: Actor, thing: str) -> None:
    """Raises HanoiError for a repeat, or a flood."""
    connection.execute(shares.delete().where(shares.c.shared_at <= actor.now - KEPT_FOR))
    row = {"player": actor.id, "channel": actor.channel, "thing": thing, "shared_at": actor.now}
    if not insert_if_new(connection, shares, row):
        raise HanoiError(say("You have just shared that here. To share it again, wait a minute."))
    if connection.execute(select(func.count()).where(*_theirs(actor))).scalar_one() > MOST_SHARES:
        raise HanoiError(say("You have shared a lot here just now. Try again in a minute."))


def release(connection: Connection, actor: Actor, thing: str) -> None:
    """It could not be posted after all."""
    connection.execute(shares.delete().where(*_theirs(actor), shares.c.thing == thing))


def _theirs(actor: Actor) -> list[ColumnElement[bool]]:
    return [shares.c.player == actor.id, shares.c.channel == actor.channel]
