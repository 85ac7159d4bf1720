"""Who did how well. A server sees the daily results only of those whom it lists."""

from collections.abc import Sequence
from datetime import date, datetime

from sqlalchemy import ColumnElement, Connection, case, false, func, select, true

from bot.model.actor import Actor
from bot.model.daily import DAY
from bot.model.game import Game, Status
from bot.model.race import Race
from bot.model.standings import (
    CARD_ROWS,
    RECENT_DAYS,
    Attempt,
    Leaderboard,
    RecentDays,
    Record,
    Row,
    Standings,
    Summary,
    everyone,
    page_of,
    places,
    ranked,
    top_records,
)
from bot.store import listings, names, servers, streaks
from bot.store.games import IS_SOLVED, attempt
from bot.store.races import by_id, of_the_day
from bot.store.races import load as load_race
from bot.store.tables import games, races

_NEVER = false()


def card(connection: Connection, race_id: int, place: int) -> Summary:
    """What the card shows. For a daily puzzle, `place` is a server's id."""
    race = by_id(connection, race_id)
    summary = _summary(connection, race, attempts(connection, race, place), place)
    if not race.day:
        return summary
    summary = summary._replace(server_streak=streaks.of_server(connection, place, race.day))
    if before := of_the_day(connection, race.day - DAY):
        yesterday = _summary(connection, before, attempts(connection, before, place), place)
        winners = next(iter(yesterday.rows), None)
        known = {**yesterday.names, **summary.names}
        return summary._replace(yesterdays_winners=winners, names=known)
    return summary


def standings(connection: Connection, actor: Actor, race_id: int, page: int = 0) -> Standings:
    race = load_race(connection, actor, race_id)
    found = attempts(connection, race, actor.place)
    shown, has_more, own_row = page_of(everyone(race, found, actor.id), page, actor.id)
    known = names.of(connection, actor, (row.first.player for row in shown))
    own_game = attempt(connection, actor.id, race.id)
    has_solved = own_game and own_game.status is Status.SOLVED
    is_missing = has_solved and all(a.player != actor.id for a in found)
    can_be_listed = race.day and race.day >= servers.today(connection, actor).date
    return Standings(
        Summary(race, shown, known, len(found), sum(entry.finished for entry in found)),
        page=page,
        has_more=has_more,
        own_row=own_row,
        played_elsewhere=bool(is_missing and can_be_listed),
        own_game=own_game,
    )


def rank_of(connection: Connection, player: int, race_id: int) -> int | None:
    """The player's rank in the race so far, or None if they have not finished."""
    rows = places(_attempts(connection, by_id(connection, race_id), true()))
    return next((r.rank for r in rows for e in r.entries if e.player == player), None)


def daily_rank(connection: Connection, game: Game, server: int, midnight: datetime) -> int | None:
    """The place of a solved daily puzzle. None if it was late, or its player was not listed."""
    assert game.day
    if game.active_at >= midnight or not listings.has(connection, server, game.starter, game.day):
        return None
    better = select(func.count()).where(
        games.c.race == game.race_id,
        games.c.starter.in_(listings.on(server, game.day)),
        IS_SOLVED,
        games.c.active_at < midnight,
        games.c.moves < game.moves,
    )
    return connection.execute(better).scalar_one() + 1


def leaderboard(connection: Connection, actor: Actor) -> Leaderboard:
    """Of the actor's server."""
    today = servers.today(connection, actor).date
    days = filter(None, (of_the_day(connection, day) for day in (today, today - DAY)))
    summaries = (
        _summary(connection, race, attempts(connection, race, actor.place), actor.place)
        for race in days
    )
    rows = top_records(records(connection, actor, today), actor.id)
    players = [player for row in rows for player in row.named]
    latest = next((summary for summary in summaries if summary.finished), None)
    return Leaderboard(
        today,
        latest and latest._replace(names={**latest.names, **actor.names}),
        rows,
        streaks.of_players(connection, players, today),
        names.of(connection, actor, players),
        listings.has(connection, actor.place, actor.id, today),
    )


def recent_days(connection: Connection, actor: Actor, page: int) -> RecentDays:
    today = servers.today(connection, actor).date
    rows = [row for equals in ranked(records(connection, actor, today)) for row in equals.split()]
    shown, has_more, own_row = page_of(rows, page, actor.id)
    players = [actor.id, *(row.first.player for row in shown)]
    return RecentDays(
        shown,
        page,
        has_more,
        own_row,
        streaks.of_players(connection, players, today),
        names.of(connection, actor, players),
    )


def attempts(connection: Connection, race: Race, server: int) -> list[Attempt]:
    """Those that this server sees. A day's places are settled at its midnight."""
    if not race.day:
        return _attempts(connection, race, true())
    midnight = servers.end_of_day(connection, server, race.day)
    is_listed = games.c.starter.in_(listings.on(server, race.day))
    return _attempts(connection, race, is_listed, IS_SOLVED & (games.c.active_at >= midnight))


def records(connection: Connection, actor: Actor, today: date) -> list[Record]:
    """For the recent days, in the order in which they were completed. Someone who also plays
    further east may have solved tomorrow's puzzle, which does not count yet."""
    is_recent = races.c.day.between(today - (RECENT_DAYS - 1) * DAY, today)
    players = listings.on(actor.server, today) if actor.server else [actor.id]
    at_par = func.count(case((games.c.moves == games.c.par, 1)))
    rows = connection.execute(
        select(games.c.starter, func.count(), at_par)
        .select_from(games.join(races))
        .where(IS_SOLVED, is_recent, games.c.starter.in_(players))
        .group_by(games.c.starter)
        .order_by(func.max(games.c.active_at))
    )
    return [Record(*row) for row in rows]


def _attempts(
    connection: Connection,
    race: Race,
    players: ColumnElement[bool],
    is_late: ColumnElement[bool] = _NEVER,
) -> list[Attempt]:
    """In the order of their last moves."""
    columns = games.c.starter, games.c.moves, games.c.started_at, games.c.active_at, IS_SOLVED
    query = select(*columns, is_late).where(games.c.race == race.id, players)
    return [
        Attempt(player, moves, None if race.day else end - start, solved, bool(late))
        for player, moves, start, end, solved, late in connection.execute(
            query.order_by(games.c.active_at, games.c.id)
        )
    ]


def _summary(connection: Connection, race: Race, found: Sequence[Attempt], place: int) -> Summary:
    rows = places(found)[:CARD_ROWS]
    late = Row(None, [entry for entry in found if entry.is_late])
    known = names.at(connection, place, (player for row in (*rows, late) for player in row.named))
    finished = sum(entry.finished for entry in found)
    return Summary(race, rows, known, len(found), finished, late=late if late.entries else None)
