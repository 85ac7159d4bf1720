"""Removing a person from the database."""

from datetime import datetime

from sqlalchemy import Connection

from bot.model.game import PRIVATE_MODES
from bot.store import cards
from bot.store.tables import daily_players, games, names, races, shares, turns


def forget(connection: Connection, player: int, now: datetime) -> None:
    """Their private games, results and names go. Shared games stay playable, without their id."""
    cards.mark_forgotten(connection, player, now)
    connection.execute(
        games.delete().where(games.c.starter == player, games.c.mode.in_(PRIVATE_MODES))
    )
    # Games come before turns: that waits for any move in flight, so its turn is seen too.
    for column in (
        games.c.starter,
        games.c.last_player,
        games.c.changed_by,
        turns.c.player,
        races.c.starter,
    ):
        connection.execute(column.table.update().where(column == player).values({column: None}))
    for table in daily_players, names, shares:
        connection.execute(table.delete().where(table.c.player == player))
