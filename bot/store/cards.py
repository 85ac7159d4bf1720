"""Cards: the one public message of a race, or of a daily puzzle in one server.

Any change to a card's contents marks it as due, in the same transaction. A process takes the card
for a minute before drawing it, so two copies of the bot never draw it at once. `version` counts the
marks, so a mark that is made during a drawing leaves the card due.
"""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, case, func, select

from bot.model.actor import Actor
from bot.model.daily import DAY
from bot.model.game import Game
from bot.model.race import Race
from bot.store.database import insert_if_new
from bot.store.tables import EPOCH, cards, daily_players, games, races

PAUSE = timedelta(seconds=3)  # between two drawings of one card
TAKEN_FOR = timedelta(seconds=60)  # after that, the process that took it must have crashed
MOST_FAILURES = 10  # in a row. The pause doubles each time, so they take about 50 minutes.

AT_ONCE = EPOCH  # a time that has passed by any clock

_IS_ACTIVE = cards.c.failures < MOST_FAILURES


class Card(NamedTuple):
    race: int
    place: int
    channel: int
    message: int | None
    """None until it is posted."""
    language: str
    version: int = 0
    failures: int = 0

    @classmethod
    def at(cls, actor: Actor, race_id: int, message: int | None = None) -> "Card":
        return cls(race_id, actor.place, actor.channel, message, actor.language)


# Adding one.


def add(connection: Connection, card: Card, due_at: datetime | None) -> bool:
    """Returns False if the race already has a card in that place."""
    row = card._asdict() | {"due_at": due_at, "busy_until": AT_ONCE}
    return insert_if_new(connection, cards, row)


def reserve(connection: Connection, card: Card, now: datetime) -> bool:
    """Take the job of posting this card. False if it is posted, or is about to be."""
    could_not_be_posted = cards.c.message.is_(None), ~_IS_ACTIVE
    connection.execute(cards.delete().where(_this(card), *could_not_be_posted))
    if is_new := add(connection, card, AT_ONCE):
        _update(connection, card, busy_until=now + TAKEN_FOR)
    return is_new


def drop_if_given_up(connection: Connection, card: Card) -> None:
    """Make room for a new card, if the old one was deleted or is out of the bot's reach."""
    connection.execute(cards.delete().where(_this(card), ~_IS_ACTIVE))


def drop_unposted(connection: Connection, server: int | None) -> None:
    connection.execute(cards.delete().where(cards.c.place == server, cards.c.message.is_(None)))


def find(connection: Connection, race_id: int, place: int) -> Card | None:
    return _first(connection, cards.c.race == race_id, cards.c.place == place)


def has_later_day(connection: Connection, server: int, day: date) -> bool:
    later = select(races.c.id).where(races.c.day > day)
    return bool(_first(connection, cards.c.place == server, cards.c.race.in_(later)))


# Marking them as due.


def mark_race(connection: Connection, race_id: int) -> None:
    _mark(connection, cards.c.race == race_id)


def mark_attempt(connection: Connection, game: Game) -> None:
    """After it began or finished. The next day's card shows a daily puzzle's winners."""
    if game.day:
        last_day = game.day if game.is_open else game.day + DAY
        _mark_days(connection, game.starter, races.c.day.between(game.day, last_day))
    elif game.race_id:
        mark_race(connection, game.race_id)


def mark_player(connection: Connection, player: int, now: datetime) -> None:
    """All recent cards that may show them. Older ones are redrawn when they are pressed."""
    theirs = select(games.c.race).where(games.c.starter == player, games.c.closes_at > now - DAY)
    _mark(connection, cards.c.race.in_(theirs))
    _mark_days(connection, player, races.c.day >= (now - 2 * DAY).date())


def mark_pressed(connection: Connection, card: Card, now: datetime) -> None:
    """A press has shown that the bot can reach it, so its failures and their pause are over."""
    _update(connection, card, failures=0, due_at=AT_ONCE, version=cards.c.version + 1)
    pausing = cards.update().where(_this(card), cards.c.busy_until > now + TAKEN_FOR)
    connection.execute(pausing.values(busy_until=now + PAUSE))


def _mark_days(connection: Connection, player: int | None, days: ColumnElement[bool]) -> None:
    servers = select(daily_players.c.server).where(daily_players.c.player == player)
    _mark(connection, cards.c.race.in_(select(races.c.id).where(days)), cards.c.place.in_(servers))


def _mark(connection: Connection, *which: ColumnElement[bool]) -> None:
    due = cards.update().where(*which, _IS_ACTIVE)
    connection.execute(due.values(due_at=AT_ONCE, version=cards.c.version + 1))


# Drawing them.


def next_due_time(connection: Connection) -> datetime | None:
    later = case((cards.c.due_at > cards.c.busy_until, cards.c.due_at), else_=cards.c.busy_until)
    found: datetime | None = connection.scalar(
        select(func.min(later)).where(cards.c.due_at.is_not(None))
    )
    return found


def take_due(connection: Connection, now: datetime) -> Card | None:
    """Of those that are due, the one that was drawn longest ago."""
    if card := _first(connection, cards.c.due_at <= now, cards.c.busy_until <= now, lock=True):
        _update(connection, card, busy_until=now + TAKEN_FOR)
    return card


def record_drawing(connection: Connection, card: Card, race: Race, now: datetime) -> None:
    """An open race's card is due again when the race closes."""
    _update(connection, card, message=card.message, failures=0, busy_until=now + PAUSE)
    unchanged = cards.update().where(_this(card), cards.c.version == card.version)
    connection.execute(unchanged.values(due_at=None if race.is_closed(now) else race.closes_at))


def record_failure(connection: Connection, card: Card, now: datetime) -> None:
    """Record a temporary failure, and wait longer before the next try."""
    if (failures := card.failures + 1) < MOST_FAILURES:
        _update(connection, card, failures=failures, busy_until=now + PAUSE * 2**failures)
    else:
        give_up(connection, card)


def give_up(connection: Connection, card: Card) -> None:
    _update(connection, card, failures=MOST_FAILURES, due_at=None)


def _this(card: Card) -> ColumnElement[bool]:
    return and_(cards.c.race == card.race, cards.c.place == card.place)


def _update(connection: Connection, card: Card, **values: object) -> None:
    connection.execute(cards.update().where(_this(card)).values(values))


def _first(connection: Connection, *which: ColumnElement[bool], lock: bool = False) -> Card | None:
    query = select(*cards.c[Card._fields]).where(*which).order_by(cards.c.busy_until).limit(1)
    row = connection.execute(query.with_for_update(skip_locked=True) if lock else query).first()
    return Card(*row) if row else None
