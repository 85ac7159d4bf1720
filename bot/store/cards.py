"""Storing cards. `model.card` has their states, and what each event does to them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, and_, case, func, select

from bot.model.card import ACTIVE_STATES, AT_ONCE, LEASE, UNSURE, Card, State
from bot.model.daily import DAY
from bot.model.game import Game
from bot.store.database import insert_if_new
from bot.store.tables import cards, daily_players, games, races

RECENT = 3 * DAY
"""Cards are redrawn for this long when someone is forgotten: two days, in any time zone."""

CLOCK_ERROR = timedelta(minutes=10)
"""Clocks may differ by this much. A stored time that is further ahead came from a wrong one."""

Event = Callable[[Card], Card]


def find(connection: Connection, race_id: int, place: int) -> Card | None:
    row = connection.execute(select(cards).where(_this(race_id, place))).first()
    return _card(row) if row else None


def add(connection: Connection, card: Card) -> None:
    """Unless the race already has a card in that place."""
    insert_if_new(connection, cards, vars(card))


def change(connection: Connection, card: Card, event: Event) -> Card:
    """Apply an event to the stored card of this race and place. If there is none, `card` is it."""
    this = _this(card.race, card.place)
    locked = select(cards).where(this).with_for_update()
    if not (row := connection.execute(locked).first()):
        add(connection, card)
        row = connection.execute(locked).one()
    changed = event(stored := _card(row))
    if changed != stored:
        connection.execute(cards.update().where(this).values(vars(changed)))
    return changed


def change_waiting(connection: Connection, server: int, event: Event) -> None:
    is_pending = (cards.c.state == State.WAITING) | cards.c.asked_for_in.is_not(None)
    _change_each(
        connection, event, cards.c.place == server, cards.c.due_at.is_not(None), is_pending
    )


def change_later_days(connection: Connection, server: int, day: date, event: Event) -> None:
    _change_each(connection, event, *_of_later_days(server, day))


def newest_message_of_later_days(connection: Connection, server: int, day: date) -> int | None:
    newest = select(func.max(cards.c.message)).where(*_of_later_days(server, day))
    found: int | None = connection.scalar(newest)
    return found


# Marking them as due.


def mark_race(connection: Connection, race_id: int) -> None:
    _mark(connection, cards.c.race == race_id)


def mark_day(connection: Connection, server: int, day: date) -> None:
    of_that_day = cards.c.race.in_(select(races.c.id).where(races.c.day == day))
    _mark(connection, of_that_day & (cards.c.place == server))


def mark_attempt(connection: Connection, game: Game) -> None:
    """After it began or finished. Later cards show a day's winners, and the server's streak."""
    if game.day:
        days = races.c.day == game.day
        if not game.is_open:
            is_recent = races.c.day >= max(game.day, (game.active_at - DAY).date())
            days = races.c.day.between(game.day, game.day + DAY) | is_recent
        _mark(connection, _of_days(game.starter, days))
    elif game.race_id:
        mark_race(connection, game.race_id)


def mark_player(connection: Connection, player: int, now: datetime) -> None:
    """All recent cards that may show them. Older ones are redrawn when they are pressed."""
    _mark(connection, _may_show(player, now))


def mark_forgotten(connection: Connection, player: int, now: datetime) -> None:
    """The same, but even those that could not be edited get another try, at once."""
    is_failing = (cards.c.state == State.OUT_OF_REACH) | (cards.c.refusals > 0)
    failing = cards.update().where(_may_show(player, now), is_failing, cards.c.message.is_not(None))
    connection.execute(
        failing.values(state=State.POSTED, failures=0, refusals=0, not_before=AT_ONCE)
    )
    mark_player(connection, player, now)


def undo_wrong_clock(connection: Connection, now: datetime) -> None:
    """Draw again what was drawn while the host's clock was ahead, and end those waits."""
    wrong = cards.update().where(cards.c.taken_at > now + CLOCK_ERROR)
    due_at = case((cards.c.state.in_(ACTIVE_STATES), 0))
    connection.execute(
        wrong.values(taken_at=AT_ONCE, not_before=AT_ONCE, drawn=UNSURE, due_at=due_at)
    )


def _may_show(player: int, now: datetime) -> ColumnElement[bool]:
    theirs = select(games.c.race).where(games.c.starter == player, games.c.closes_at > now - RECENT)
    return cards.c.race.in_(theirs) | _of_days(player, races.c.day >= (now - RECENT).date())


def _of_days(player: int | None, days: ColumnElement[bool]) -> ColumnElement[bool]:
    servers = select(daily_players.c.server).where(daily_players.c.player == player)
    return cards.c.race.in_(select(races.c.id).where(days)) & cards.c.place.in_(servers)


def _mark(connection: Connection, which: ColumnElement[bool]) -> None:
    """One that is being posted in answer to a finish is held, though it is not yet active."""
    is_active = cards.c.state.in_(ACTIVE_STATES)
    marked = cards.update().where(which, is_active | cards.c.holder.is_not(None))
    connection.execute(marked.values(due_at=case((is_active, 0)), version=cards.c.version + 1))


# Leases.


def next_due_time(connection: Connection) -> datetime | None:
    waits = select(cards.c.due_at, cards.c.not_before).where(cards.c.holder.is_(None)).subquery()
    later = case((waits.c.due_at > waits.c.not_before, waits.c.due_at), else_=waits.c.not_before)
    free = connection.scalar(select(func.min(later)).where(waits.c.due_at.is_not(None)))
    held = select(func.min(cards.c.taken_at)).where(
        cards.c.due_at.is_not(None), cards.c.holder.is_not(None)
    )
    taken_at = connection.scalar(held)
    return min(filter(None, [free, taken_at and taken_at + LEASE]), default=None)


def take_due(connection: Connection, now: datetime) -> Card | None:
    """Of those that are due, the one that was drawn longest ago."""
    is_ready = and_(cards.c.holder.is_(None), cards.c.due_at <= now, cards.c.not_before <= now)
    is_abandoned = and_(cards.c.holder.is_not(None), cards.c.taken_at <= now - LEASE)
    due = select(cards).where(cards.c.due_at.is_not(None), is_ready | is_abandoned)
    first = due.order_by(cards.c.not_before).limit(1).with_for_update(skip_locked=True)
    row = connection.execute(first).first()
    return _take(connection, _card(row), now) if row else None


def take(connection: Connection, card: Card, now: datetime) -> Card | None:
    """This card, whether or not it is due. None if someone else holds it."""
    stored = change(connection, card, lambda same: same)
    return None if stored.is_held(now) else _take(connection, stored, now)


def renew(connection: Connection, taken: Card, now: datetime) -> None:
    ours = _this(taken.race, taken.place), cards.c.holder == taken.holder
    connection.execute(cards.update().where(*ours).values(taken_at=now))


def _take(connection: Connection, stored: Card, now: datetime) -> Card:
    taken = stored.taken(now)
    this = cards.update().where(_this(taken.race, taken.place))
    connection.execute(this.values(vars(taken.while_held())))
    return taken


def _change_each(connection: Connection, event: Event, *which: ColumnElement[bool]) -> None:
    for row in connection.execute(select(cards).where(*which)).all():
        change(connection, _card(row), event)


def _of_later_days(server: int, day: date) -> list[ColumnElement[bool]]:
    return [cards.c.place == server, cards.c.race.in_(select(races.c.id).where(races.c.day > day))]


def _this(race_id: int, place: int) -> ColumnElement[bool]:
    return and_(cards.c.race == race_id, cards.c.place == place)


def _card(row: Row[Any]) -> Card:
    return replace(Card(**row._asdict()), state=State(row.state))
