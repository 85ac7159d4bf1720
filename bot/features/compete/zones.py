"""Time zones as people type them: by name, city, country, offset or abbreviation."""

import re
import unicodedata
from collections import Counter
from datetime import datetime, timedelta
from itertools import chain

from bot.features.compete.zone_names import (
    by_iana_name,
    folded,
    largest_first,
    named,
    tables,
    zones_by_size,
)
from bot.model.schedule import time_zone

LONGEST_TEXT = 100
MOST_OFFERED = 12  # Russia has eleven times
OFFSETS = range(-12 * 60, 14 * 60 + 1, 15)  # minutes

_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−–]) ?(\d{1,2}?)(?:[:h]?([0-5]\d)|([.,]5))?h?")
_BETWEEN_PARTS = re.compile(r"[,()\[\]、，（）]")


def exact_zone(typed: str) -> str | None:
    """The zone to store, if the text is an IANA name or an offset. Anything else is a guess."""
    text = _without_details(typed)
    return _offset(text) or by_iana_name(text)


def zones_to_offer(typed: str, now: datetime) -> list[str]:
    """One zone for each different time that the text may mean, the likeliest first."""
    text = _without_details(typed)
    by_times: dict[tuple[timedelta | None, ...], str] = {}
    for zone in dict.fromkeys(named(text) or _containing(text) or _named_in_parts(text)):
        weeks = (now + timedelta(weeks=n) for n in range(53))
        by_times.setdefault(tuple(t.astimezone(time_zone(zone)).utcoffset() for t in weeks), zone)
    return list(by_times.values())[:MOST_OFFERED]


def zones_like(typed: str) -> list[str]:
    """The suggestions for what has been typed so far. Each is an `exact_zone`."""
    text = _without_details(typed)
    if zone := exact_zone(text):
        return [zone]
    if not folded(text):
        return list(zones_by_size())
    return list(dict.fromkeys(named(text) + _containing(text))) or _named_in_parts(text)


def zone_line(zone: str, now: datetime) -> str:
    """`Europe/Berlin · UTC+1 · 14:05`."""
    shift = f"{now.astimezone(time_zone(zone)):%z}"
    sign, hours, minutes = shift[0], int(shift[1:3]), shift[3:5]
    offset = f"UTC{sign}{hours}:{minutes}".removesuffix(":00").replace("-", "−")
    names = [zone] if zone == "UTC" else [offset] if zone[0] in "+-" else [zone, offset]
    return " · ".join([*names, time_in(zone, now)])


def time_in(zone: str, now: datetime) -> str:
    return f"{now.astimezone(time_zone(zone)):%H:%M}"


def _containing(text: str) -> list[str]:
    """The zones of names with the text as a whole word, and then with a word that it starts."""
    if not (name := folded(text)):
        return []
    usual, other_spellings = tables()
    matches = [
        [zones for known, zones in usual.items() if wanted in f" {known} "]
        for wanted in (f" {name} ", f" {name}")
    ]
    matches.append([zones for known, zones in other_spellings.items() if known.startswith(name)])
    return [zone for match in matches for zone in largest_first(chain.from_iterable(match))]


def _named_in_parts(text: str) -> list[str]:
    """`Austin, TX` or `Valencia Spain`. A zone that more parts name comes earlier."""
    parts = _BETWEEN_PARTS.split(text) if _BETWEEN_PARTS.search(text) else text.rsplit(maxsplit=1)
    votes = Counter(zone for part in parts for zone in named(part))
    return [zone for zone, _ in votes.most_common()]


def _without_details(typed: str) -> str:
    """Discord may send a suggestion's whole line in place of its value."""
    return typed[:LONGEST_TEXT].partition("·")[0].strip()


def _offset(text: str) -> str | None:
    """`GMT+2` is ahead of UTC, as people mean it. IANA's `Etc/GMT+2` is behind."""
    text = unicodedata.normalize("NFKC", text).lower()
    if text in ("utc", "gmt"):
        return "UTC"
    if not (match := _OFFSET.fullmatch(text)):
        return None
    sign, hours = "+" if match[1] == "+" else "-", int(match[2])
    minutes = 30 if match[4] else int(match[3] or 0)
    if not (hours or minutes):
        return "UTC"
    is_real = int(f"{sign}{60 * hours + minutes}") in OFFSETS
    return f"{sign}{hours:02}:{minutes:02}" if is_real else None
