"""A server's time zone, and where its daily card is posted."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, tzinfo
from enum import StrEnum
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.model.daily import Day, end_of

PATIENCE = timedelta(days=7, hours=-2)
"""A refused card is tried each midnight for a week, even one that summer time makes shorter."""


class Problem(StrEnum):
    """Why the last card could not be posted."""

    GONE = "gone"
    NO_ACCESS = "no access"
    NO_ANSWER = "no answer"
    REFUSED = "refused"


class Schedule(NamedTuple):
    zone: str = "UTC"
    """An IANA name, or a fixed offset such as `+05:30`."""
    channel: int | None = None
    """None if the day's first finish posts the card."""
    problem: Problem | None = None
    refused_since: datetime | None = None

    def day(self, now: datetime) -> Day:
        return Day.at(now, time_zone(self.zone))

    def after_post(self, problem: Problem | None, now: datetime) -> "Schedule":
        """It ends if its channel is gone, or has been closed to the bot for a week."""
        if problem is None:
            return Schedule(self.zone, self.channel)
        since = (self.refused_since or now) if problem is Problem.NO_ACCESS else self.refused_since
        has_waited = problem is Problem.NO_ACCESS and since and now - since >= PATIENCE
        if problem is Problem.GONE or has_waited:
            return Schedule(self.zone, None, problem)
        return Schedule(self.zone, self.channel, problem, since)


def time_zone(name: str) -> tzinfo:
    if name.startswith(("+", "-")) and (offset := datetime.strptime(name, "%z").tzinfo):
        return offset
    return ZoneInfo(name)


class ZoneChange(NamedTuple):
    at: datetime
    old_zone: str


def settled_at(day: date, zone: str, changes: Iterable[ZoneChange]) -> datetime:
    """When a server's date last moved on from this day: at a midnight, or by a change of zone."""
    midnight = end_of(day, time_zone(zone))
    for change in sorted(changes, reverse=True):
        if midnight > change.at:
            break
        midnight = min(end_of(day, time_zone(change.old_zone)), change.at)
    return midnight
