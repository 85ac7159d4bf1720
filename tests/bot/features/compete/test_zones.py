"""Time zones as people type them."""

from datetime import UTC, datetime
from string import ascii_lowercase
from zoneinfo import available_timezones

import pytest

from bot.features.compete.zones import exact_zone, zone_line, zones_like, zones_to_offer

WINTER, SUMMER = (datetime(2027, month, 15, 13, 5, tzinfo=UTC) for month in (1, 7))


def saved(typed):
    return zone_line(exact_zone(typed), WINTER)


def offered(typed):
    assert exact_zone(typed) is None
    return zones_to_offer(typed, WINTER)


@pytest.mark.parametrize(
    "typed", ["Europe/Berlin", " europe/berlin ", "Europe/Berlin · UTC+2 · 09:00"]
)
def test_an_iana_name_or_a_suggestions_line_is_saved_at_once(typed):
    assert saved(typed) == "Europe/Berlin · UTC+1 · 14:05"


@pytest.mark.parametrize(
    "typed",
    [
        *["Berlin", "Germany", "Deutschland", "Alemanha", "München", "Munchen", "Munich"],
        *["Берлин", "ドイツ", "Berlin, Germany", "Kassel, Deutschland", "Berlin time", "Berl"],
    ],
)
def test_a_city_or_a_country_is_only_offered(typed):
    assert offered(typed) == ["Europe/Berlin"]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("New York", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("sao paulo", "America/Sao_Paulo"),
        ("India", "Asia/Kolkata"),
        ("東京", "Asia/Tokyo"),
        ("UK", "Europe/London"),
        ("The Netherlands", "Europe/Amsterdam"),
        ("Trinidad and Tobago", "America/Port_of_Spain"),
        ("London, UK", "Europe/London"),
        ("Austin, TX", "America/Chicago"),
        ("Valencia, Spain", "Europe/Madrid"),
        ("Valencia (Venezuela)", "America/Caracas"),
        ("Eastern Time (US & Canada)", "America/New_York"),
        ("(UTC+01:00) Amsterdam, Berlin, Bern", "Europe/Amsterdam"),
        ("Savannah, Georgia", "Asia/Tbilisi"),
        ("Newcastle", "Australia/Sydney"),
        ("Mountain Time", "America/Denver"),
        ("Pacific", "America/Los_Angeles"),
        ("Philadelphia", "America/New_York"),  # and only then Amman, which once had that name
        ("IST", "Asia/Kolkata"),
        ("Japan", "Asia/Tokyo"),
        ("CET", "Europe/Berlin"),
        ("EST", "America/New_York"),
        ("pst", "America/Los_Angeles"),
        ("Coordinated Universal Time", "UTC"),
        ("Valencia Spain", "Europe/Madrid"),
        ("Eastern Time", "America/New_York"),
        ("Central Time", "America/Chicago"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("Central European Time", "Europe/Berlin"),
        ("Mitteleuropäische Sommerzeit", "Europe/Berlin"),
        ("日本標準時", "Asia/Tokyo"),
    ],
)
def test_the_likeliest_zone_is_offered_first(typed, zone):
    assert offered(typed)[0] == zone


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        *[(t, "UTC+2 · 15:05") for t in ["GMT+2", "UTC+2", "utc +02:00", "+2", "ＵＴＣ＋２"]],
        *[(t, "UTC−3 · 10:05") for t in ["GMT-3", "UTC−3", "-0300"]],
        *[(t, "UTC+5:30 · 18:35") for t in ["UTC+5:30", "+0530", "GMT+5.5"]],
        *[(t, "UTC · 13:05") for t in ["UTC", "gmt", "GMT+0"]],
    ],
)
def test_an_offset_has_its_everyday_sign_and_is_the_only_suggestion(typed, line):
    assert saved(typed) == saved(line) == line
    assert [zone_line(zone, WINTER) for zone in zones_like(typed)] == [line]


def test_a_stored_zone_keeps_its_meaning_and_shows_it():
    assert zone_line("Etc/GMT+2", SUMMER) == "Etc/GMT+2 · UTC−2 · 11:05"
    assert zone_line("EST", SUMMER) == "EST · UTC−5 · 08:05"


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        ("USA", ["America/New_York", "America/Chicago", "America/Phoenix", "America/Los_Angeles"]),
        ("Mountain Time", ["America/Denver", "America/Phoenix"]),
        ("Atlanta, Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("hora central", ["America/Chicago", "America/Mexico_City"]),
        ("Valencia", ["Europe/Madrid", "America/Caracas"]),
    ],
)
def test_each_time_that_a_text_could_mean_is_offered_once(typed, zones):
    assert set(zones) <= set(offered(typed))
    assert "America/Detroit" not in offered(typed)


@pytest.mark.parametrize(
    "typed",
    ["Mars/Olympus", "localtime", "Factory", "../../etc/passwd", "UTC+25", "+2:07", "·", "Miami"],
)
def test_what_is_no_known_zone_gets_no_offer(typed):
    assert offered(typed) == []


def test_every_iana_name_is_saved_or_offered():
    for name in available_timezones() - {"localtime", "Factory"}:
        assert exact_zone(name) == name if "/" in name else exact_zone(name) or offered(name), name


def test_whole_words_are_suggested_first():
    india = zones_like("India")
    assert india[0] == "Asia/Kolkata"
    assert "America/Indiana/Indianapolis" in india
    assert zones_like("new y")[0] == "America/New_York"


@pytest.mark.parametrize("typed", ["", *ascii_lowercase, "EST", "Japan", "Etc", "Austin, TX"])
def test_every_suggestion_is_saved_at_once_and_none_has_a_misleading_sign(typed):
    for zone in zones_like(typed):
        assert exact_zone(zone) == zone
        assert not zone.startswith("Etc/")
