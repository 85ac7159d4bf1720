"""Who did how well. A server sees the daily results only of those who played it there."""

from collections.abc import Collection, Sequence
from datetime import date

from sqlalchemy import ColumnElement, Connection, case, func, select, true

from bot.model.actor import Actor
from bot.model.daily import DAY, streak
from bot.model.game import Status
from bot.model.race import Race
from bot.model.standings import (
    CARD_ROWS,
    PAGE_ROWS,
    RECENT_DAYS,
    Attempt,
    Leaderboard,
    Record,
    Row,
    Standings,
    Summary,
    everyone,
    ranked,
    top_records,
)
from bot.store import names, servers
from bot.store.games import attempt
from bot.store.races import by_id, of_the_day
from bot.store.races import load as load_race
from bot.store.tables import daily_players, games, races

_SOLVED = games.c.status == Status.SOLVED.value


def card(connection: Connection, race_id: int, place: int) -> Summary:
    """What the card shows. For a daily puzzle, `place` is a server's id."""
    race, players = by_id(connection, race_id), _players_of(place)
    summary = _summary(connection, race, players, place)
    if race.day and (before := of_the_day(connection, race.day - DAY)):
        yesterday = _summary(connection, before, players, place)
        winners = next(iter(yesterday.rows), None)
        known = {**yesterday.names, **summary.names}
        return summary._replace(yesterdays_winners=winners, names=known)
    return summary


def standings(connection: Connection, actor: Actor, race_id: int, page: int = 0) -> Standings:
    race = load_race(connection, actor, race_id)
    found = attempts(connection, race, _seen_by(actor))
    rows = everyone(race, found, actor.id)
    shown = rows[page * PAGE_ROWS :][:PAGE_ROWS]
    own_row = next((row for row in rows if row.first.player == actor.id), None)
    own_game = attempt(connection, actor.id, race.id)
    known = names.of(connection, actor, (row.first.player for row in shown))
    return Standings(
        Summary(race, shown, known, len(found), sum(entry.finished for entry in found)),
        page=page,
        has_more=len(rows) > (page + 1) * PAGE_ROWS,
        own_row=None if own_row in shown else own_row,
        played_elsewhere=bool(own_game and not own_game.is_open and not own_row),
    )


def rank_of(connection: Connection, player: int, race_id: int) -> int | None:
    """The player's rank in the race so far, or None if they have not finished."""
    rows = _finishers(attempts(connection, by_id(connection, race_id), true()))
    return next((r.rank for r in rows for e in r.entries if e.player == player), None)


def leaderboard(connection: Connection, actor: Actor) -> Leaderboard:
    today = servers.today(connection, actor).date
    days = filter(None, (of_the_day(connection, day) for day in (today, today - DAY)))
    summaries = (_summary(connection, race, _seen_by(actor), actor.place) for race in days)
    rows = top_records(records(connection, actor, today), actor.id)
    players = [player for row in rows for player in row.named]
    return Leaderboard(
        today,
        next((summary for summary in summaries if summary.finished), None),
        rows,
        streaks(connection, players, today),
        names.of(connection, actor, players),
    )


def attempts(connection: Connection, race: Race, players: ColumnElement[bool]) -> list[Attempt]:
    """In the order of their last moves. `players` says whose daily attempts may be shown."""
    columns = games.c.starter, games.c.moves, games.c.started_at, games.c.active_at, _SOLVED
    query = select(*columns).where(games.c.race == race.id, players if race.day else true())
    return [
        Attempt(player, moves, None if race.day else end - start, solved)
        for player, moves, start, end, solved in connection.execute(
            query.order_by(games.c.active_at, games.c.id)
        )
    ]


def records(connection: Connection, actor: Actor, today: date) -> list[Record]:
    """For the recent days, in the order in which they were completed. Someone who also plays
    further east may have solved tomorrow's puzzle, which does not count yet."""
    is_recent = races.c.day.between(today - (RECENT_DAYS - 1) * DAY, today)
    at_par = func.count(case((games.c.moves == games.c.par, 1)))
    rows = connection.execute(
        select(games.c.starter, func.count(), at_par)
        .select_from(games.join(races))
        .where(_SOLVED, is_recent, _seen_by(actor))
        .group_by(games.c.starter)
        .order_by(func.max(games.c.active_at))
    )
    return [Record(*row) for row in rows]


def streaks(connection: Connection, players: Collection[int], today: date) -> dict[int, int]:
    solved: dict[int, set[date]] = {player: set() for player in players}
    for player, day in connection.execute(
        select(games.c.starter, games.c.day).where(
            _SOLVED, games.c.day.is_not(None), games.c.starter.in_(players)
        )
    ):
        solved[player].add(day)
    return {player: streak(days, today) for player, days in solved.items()}


def _summary(
    connection: Connection, race: Race, players: ColumnElement[bool], place: int
) -> Summary:
    found = attempts(connection, race, players)
    rows = _finishers(found)[:CARD_ROWS]
    known = names.at(connection, place, (player for row in rows for player in row.named))
    return Summary(race, rows, known, len(found), sum(entry.finished for entry in found))


def _finishers(found: Sequence[Attempt]) -> list[Row[Attempt]]:
    return ranked(entry for entry in found if entry.finished)


def _seen_by(actor: Actor) -> ColumnElement[bool]:
    """The players of the actor's server or, in a DM, only the actor."""
    return _players_of(actor.server) if actor.server else games.c.starter == actor.id


def _players_of(server: int) -> ColumnElement[bool]:
    players = select(daily_players.c.player).where(daily_players.c.server == server)
    return games.c.starter.in_(players)
