"""Applying an interaction once, even if two copies of the bot receive it."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, select

from bot.store.database import insert_if_new
from bot.store.tables import interactions

_FIRST_ID = datetime(2015, 1, 1, tzinfo=UTC)
_AN_HOUR = 3_600_000 << 22  # in Discord's ids, whose upper bits count milliseconds


class DuplicateError(Exception):
    """Another process is handling this interaction, and will answer it."""


def claim(connection: Connection, interaction_id: int) -> None:
    if not insert_if_new(connection, interactions, {"id": interaction_id}):
        raise DuplicateError
    expired = select(interactions.c.id).where(interactions.c.id < interaction_id - _AN_HOUR)
    unlocked = expired.with_for_update(skip_locked=True)
    connection.execute(interactions.delete().where(interactions.c.id.in_(unlocked)))


def time_of(discord_id: int) -> datetime:
    """When Discord made the message or interaction that has this id."""
    return _FIRST_ID + timedelta(milliseconds=discord_id >> 22)
