"""The names that people have for each time zone, from IANA, Babel and a list of large cities."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import chain, product
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot import locales

CITIES = files(__package__) / "cities.txt"
"""Babel knows only the cities that zones are named after."""

_NOT_PLACES = {"localtime", "Factory"}

# An abbreviation means its places, with their summer time. `EST` is also an IANA name, without it.
# Where several zones share one, the likeliest comes first.
_SHORT_NAMES = {
    "UTC": "utc gmt z",
    "America/New_York": "est edt et",
    "America/Chicago": "cst cdt ct",
    "America/Denver": "mst mdt mt",
    "America/Phoenix": "mst",
    "America/Los_Angeles": "pst pdt pt",
    "America/Anchorage": "akst akdt",
    "Pacific/Honolulu": "hst",
    "America/Halifax": "ast adt",
    "America/Puerto_Rico": "ast",
    "America/Sao_Paulo": "brt",
    "America/Argentina/Buenos_Aires": "art",
    "Asia/Kolkata": "ist",
    "Europe/London": "bst uk england scotland wales britain",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "wet west",
    "Europe/Berlin": "cet cest mez mesz",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk мск",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Jerusalem": "ist",
    "Asia/Riyadh": "ast",
    "Asia/Dubai": "gst uae",
    "Asia/Karachi": "pkt",
    "Asia/Jakarta": "wib",
    "Asia/Bangkok": "ict",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Manila": "pht",
    "Asia/Shanghai": "cst",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Darwin": "acst",
    "Australia/Sydney": "aest aedt",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst nzdt",
}
_NAMES_OF_THE_US = "usa", "us", "eeuu", "ee uu", "eua", "сша", "アメリカ"

_Names = dict[str, list[str]]
"""The zones that each folded name may mean."""


def folded(name: str) -> str:
    """Without case, accents, punctuation, `the` and `and`. The sign in `Etc/GMT-2` is kept."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.findall(r"[-+]\d+|[^\W_]+", plain)
    return " ".join(word for word in words if word not in ("the", "and"))


def by_iana_name(text: str) -> str | None:
    """In any case. Not for one that is also an everyday name, as `EST` and `Portugal` are."""
    return _iana_names().get(folded(text)) if "/" in text or not named(text) else None


def named(text: str) -> list[str]:
    """The zones that the text may mean, the likeliest first."""
    name = folded(text)
    return list(dict.fromkeys(zone for table in tables() for zone in table.get(name, [])))


def largest_first(zones: Iterable[str]) -> list[str]:
    ranks = zones_by_size()
    return sorted(set(zones), key=lambda zone: (ranks.get(zone, len(ranks)), zone))


@cache
def zones_by_size() -> dict[str, int]:
    """The rank of each zone, by its largest city."""
    zones = dict.fromkeys(zone for zone, *_ in _cities() if zone in _known_zones())
    return {zone: rank for rank, zone in enumerate(zones)}


@cache
def tables() -> tuple[_Names, _Names]:
    """The usual names, and then other spellings of cities. The first call reads many files."""
    short = [(name, zone) for zone, names in _SHORT_NAMES.items() for name in names.split()]
    iana = [(zone, _usual(zone)) for zone in _known_zones()]
    rows = _cities()
    cities = [(name, zone) for zone, name, *_ in rows]
    other_spellings = [(name, zone) for zone, _, *names in rows for name in names]
    usual = chain(short, _countries(), cities, _cities_of_zones(), _names_of_times(), iana)
    return _table(usual), _table(other_spellings)


def _table(pairs: Iterable[tuple[str, str]]) -> _Names:
    table: _Names = defaultdict(list)
    for name, zone in pairs:
        if _can_be_offered(zone) and zone not in table[folded(name)]:
            table[folded(name)].append(zone)
    return dict(table)


def _can_be_offered(zone: str) -> bool:
    """Names such as `EST` and `Etc/GMT+2` do not mean what they seem to."""
    is_a_place = "/" in zone and not zone.startswith("Etc/")
    return zone == "UTC" or (is_a_place and zone in _known_zones())


def _countries() -> Iterator[tuple[str, str]]:
    """In each of the bot's languages, as are the two below."""
    names = [(name, "US") for name in _NAMES_OF_THE_US]
    for locale in _locales():
        names += [(name, code) for code, name in locale.territories.items() if code.isalpha()]
    zones_of = get_global("territory_zones")
    for name, code in names:
        yield from product([name], largest_first(map(_usual, zones_of.get(code, ()))))


def _cities_of_zones() -> Iterator[tuple[str, str]]:
    for zone in filter(_can_be_offered, sorted(_known_zones(), reverse=True)):  # US/ before Canada/
        yield zone.rpartition("/")[2], _usual(zone)
    for locale in _locales():
        for zone, names in locale.time_zones.items():
            if "city" in names:
                yield names["city"], _usual(zone)


def _names_of_times() -> Iterator[tuple[str, str]]:
    """Such as `Central Time`. The zone that `CT` means comes first, and then Mexico's."""
    zones_of = defaultdict(list)
    for zone, time in get_global("meta_zones").items():
        zones_of[time].append(_usual(zone))
    for locale in _locales():
        for time, names in [*locale.meta_zones.items(), *locale.time_zones.items()]:
            zones = largest_first(zones_of.get(time, [_usual(time)]))
            best_known = [zone for zone in _SHORT_NAMES if zone in zones]
            yield from product(names.get("long", {}).values(), best_known + zones)


def _locales() -> list[Locale]:
    return [Locale.parse(code, sep="-") for code in locales.NAMES]


def _usual(zone: str) -> str:
    """A zone may have several names."""
    return str(get_global("zone_aliases").get(zone, zone)).replace("Etc/UTC", "UTC")


def _cities() -> list[list[str]]:
    rows = CITIES.read_text(encoding="utf-8").splitlines()
    return [row.split(",") for row in rows if not row.startswith("#")]


@cache
def _iana_names() -> dict[str, str]:
    return {folded(zone): zone for zone in _known_zones()}


@cache
def _known_zones() -> set[str]:
    return available_timezones() - _NOT_PLACES
