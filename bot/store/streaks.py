"""Days solved in a row, by a player anywhere or by anyone in a server."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import Connection, select

from bot.model.actor import Actor
from bot.model.daily import DAY, streak
from bot.model.game import Status
from bot.store import listings, servers
from bot.store.games import IS_SOLVED
from bot.store.tables import daily_players, games, races


def solved_days(connection: Connection, players: Collection[int]) -> dict[int, set[date]]:
    solved: dict[int, set[date]] = {player: set() for player in players}
    theirs = IS_SOLVED, games.c.day.is_not(None), games.c.starter.in_(players)
    for player, day in connection.execute(select(games.c.starter, games.c.day).where(*theirs)):
        solved[player].add(day)
    return solved


def of_players(connection: Connection, players: Collection[int], today: date) -> dict[int, int]:
    return {
        player: streak(days, today) for player, days in solved_days(connection, players).items()
    }


def of_server(connection: Connection, server: int, today: date) -> int:
    solved_here = (
        select(games.c.id)
        .join(daily_players, daily_players.c.player == games.c.starter)
        .where(games.c.race == races.c.id, IS_SOLVED, *listings.cover(server, races.c.day))
    )
    days = select(races.c.day).where(races.c.day <= today, solved_here.exists())
    return streak(set(connection.scalars(days)), today)


def day_to_catch_up(connection: Connection, actor: Actor) -> date | None:
    """Yesterday, if the actor solved the puzzle of the day before, and can still keep that streak:
    yesterday's is not over, and today's is not given up."""
    today = servers.today(connection, actor).date
    yesterday, before = today - DAY, today - 2 * DAY
    recent = select(games.c.day, games.c.status).where(
        games.c.starter == actor.id, games.c.day.between(before, today)
    )
    status = {day: Status(status) for day, status in connection.execute(recent)}
    is_at_stake = status.get(before) is Status.SOLVED and status.get(today) is not Status.STOPPED
    return yesterday if is_at_stake and status.get(yesterday) in (None, Status.OPEN) else None
