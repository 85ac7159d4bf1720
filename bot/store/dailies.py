"""The daily puzzle: one race for each date, and one card for it in each server."""

from datetime import date, datetime

from sqlalchemy import Connection

from bot.model.actor import Actor
from bot.model.schedule import Schedule
from bot.store import cards, races, servers
from bot.store.cards import Card


def reserve_card_after_finish(connection: Connection, actor: Actor, day: date) -> Card | None:
    """Today's card, if this finish should post it. A late finish posts none, and nor does one in a
    server with a schedule, whose card belongs in its own channel."""
    schedule = servers.schedule_of(connection, actor.server)
    if schedule.channel or day != schedule.day(actor.now).date:
        return None
    card = _card_of(connection, actor, day)
    return card if card and cards.reserve(connection, card, actor.now) else None


def reserve_card_on_request(connection: Connection, actor: Actor) -> Card | None:
    """Today's card, if the server has none that the bot can still reach."""
    if not (card := _card_of(connection, actor, servers.today(connection, actor).date)):
        return None
    cards.drop_if_given_up(connection, card)
    return card if cards.reserve(connection, card, actor.now) else None


def stop_schedule(connection: Connection, actor: Actor) -> Schedule:
    """A card that is still waiting to be posted goes too."""
    schedule = servers.change(connection, actor, channel=None, problem=None)
    cards.drop_unposted(connection, actor.server)
    return schedule


def take_card_to_draw(connection: Connection, now: datetime) -> Card | None:
    """Changed cards come first, because thousands of new ones may be due at midnight."""
    while not (card := cards.take_due(connection, now)):
        if not (due := servers.take_due(connection, now)):
            return None
        # After a move to a time zone further west, the server may already have a later card.
        if not cards.has_later_day(connection, due.server, due.day.date):
            race = races.daily(connection, due.day.date)
            new = Card(race.id, due.server, due.channel, None, due.language)
            cards.add(connection, new, due_at=cards.AT_ONCE)
    return card


def next_due_time(connection: Connection) -> datetime | None:
    times = cards.next_due_time(connection), servers.next_due_time(connection)
    return min(filter(None, times), default=None)


def _card_of(connection: Connection, actor: Actor, day: date) -> Card | None:
    """A new card in the actor's channel. None in a DM, or if the server has a later day's card."""
    if not actor.server or cards.has_later_day(connection, actor.server, day):
        return None
    return Card.at(actor, races.daily(connection, day).id)
