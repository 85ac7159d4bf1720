import re
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.daily import Day
from tests.bot.features.compete.test_daily import DAY, solve_daily

HOUR = 3600  # simcord's clock starts at midnight UTC on Thursday, 2026-01-01


async def post_here(manager, **options):
    return await manager.press(await manager.run("schedule", **options), "Post here")


def dates(texts):
    return re.findall(r"Tower of Hanoi · Daily ([\d-]+)", "".join(texts))


async def test_it_is_private_and_for_those_who_manage_a_server(ann, manager):
    assert (await ann.run("schedule")).refuses("Manage Server")
    assert (await manager.in_dm().run("schedule")).refuses("Only a server")
    shown = await manager.run("schedule")
    assert shown.refuses("Time zone: `UTC · 00:00`")
    assert shown.enabled == ["Post here"]


@pytest.mark.parametrize("typed", ["America/Los_Angeles", " america/los angeles "])
async def test_a_zone_may_be_typed_in_any_case(manager, typed):
    assert (
        "`America/Los_Angeles · UTC−8 · 16:00`"
        in (await manager.run("schedule", timezone=typed)).text
    )
    for wrong in "Mars/Olympus", "../../etc/passwd", "localtime":
        assert (await manager.run("schedule", timezone=wrong)).refuses("do not know")
    assert "`America/Los_Angeles · UTC−8 · 16:00`" in (await manager.run("schedule")).text


async def test_zones_are_suggested(manager):
    async def suggested(typed):
        found = await manager.actor.autocomplete(
            manager.channel, "hanoi schedule", "timezone", typed
        )
        return [(choice["name"], choice["value"]) for choice in found]

    assert await suggested("GMT+2") == [("UTC+2 · 02:00", "+02:00")]
    assert len(await suggested("")) == 25


async def test_a_card_comes_now_and_at_each_midnight_until_it_is_stopped(
    env, ann, manager, draw_cards, posts
):
    shown = await post_here(manager, timezone="Asia/Tokyo")
    assert (dates(posts()), f"<#{manager.channel.id}>" in shown.text) == (["2026-01-01"], True)
    assert "already posted" in (await manager.press(shown, "Post here")).text
    await solve_daily(ann)
    await draw_cards(15 * HOUR - 1)
    assert dates(posts()) == ["2026-01-01"]
    await draw_cards(1)
    assert dates(posts()) == ["2026-01-01", "2026-01-02"]
    assert posts()[-1].endswith(f"Nobody has finished yet.\nYesterday: 🏆 {ann.name}")
    assert env.http_requests[-1].json["allowed_mentions"] == {"parse": []}
    await manager.press(await manager.run("schedule"), "Stop posting")
    await draw_cards(DAY)
    assert len(posts()) == 2


async def test_after_an_outage_only_todays_card_is_posted(manager, draw_cards, posts):
    await post_here(manager)
    await draw_cards(5 * DAY + HOUR)
    await draw_cards()
    assert dates(posts()) == ["2026-01-01", "2026-01-06"]


async def test_a_card_that_could_not_be_posted_on_its_day_is_dropped(
    env, manager, draw_cards, posts
):
    await post_here(manager)
    env.inject_error("POST", "/channels/*/messages", status=400, code=30046)
    await draw_cards(DAY)
    await draw_cards(DAY)
    assert dates(posts()) == ["2026-01-01", "2026-01-03"]


async def test_with_a_schedule_a_finish_elsewhere_posts_nothing(
    env, ann, manager, server, draw_cards, posts
):
    await post_here(manager)
    await env.advance_time(DAY)
    elsewhere = server.create_text_channel("elsewhere")
    await solve_daily(ann.at(elsewhere))
    await draw_cards()
    assert (posts(elsewhere), ann.name in posts()[1]) == ([], True)


async def test_changing_the_zone_loses_no_result_and_shows_no_date_twice(
    ann, manager, draw_cards, posts
):
    await post_here(manager)
    await solve_daily(ann)
    await manager.run("schedule", timezone="America/Los_Angeles")  # where it is still 2025
    await draw_cards()
    await draw_cards()
    assert dates(posts()) == ["2025-12-31"]
    await draw_cards(12 * HOUR)
    assert "Solved" in (await ann.run("daily")).text
    assert (dates(posts()), ann.name in posts()[1]) == (["2025-12-31", "2026-01-01"], True)
    await manager.run("schedule", timezone="UTC+14")
    await draw_cards()
    await manager.run("schedule", timezone="UTC")
    await draw_cards(DAY)
    assert dates(posts()) == ["2025-12-31", "2026-01-01", "2026-01-02"]


async def test_tomorrows_card_goes_at_a_change_of_zone_with_no_schedule_too(
    ann, manager, draw_cards, posts
):
    await solve_daily(ann)
    await draw_cards()
    assert dates(posts()) == ["2026-01-01"]
    await manager.run("schedule", timezone="America/Los_Angeles")
    await draw_cards()
    assert dates(posts()) == []


async def test_post_here_replaces_a_deleted_card_and_moves_one_from_elsewhere(
    manager, server, channel, posts
):
    await post_here(manager)
    await channel.last_message.delete()
    assert "already" not in (await post_here(manager)).text
    assert dates(posts()) == ["2026-01-01"]
    elsewhere = server.create_text_channel("elsewhere")
    assert "already" not in (await post_here(manager.at(elsewhere))).text
    assert (dates(posts()), dates(posts(elsewhere))) == ([], ["2026-01-01"])


async def test_post_here_replaces_a_card_whose_channel_was_deleted(env, manager, server, posts):
    await post_here(manager)
    env.inject_error("DELETE", "/channels/*/messages/*", status=404, code=10003)
    elsewhere = server.create_text_channel("elsewhere")
    shown = await post_here(manager.at(elsewhere))
    assert (dates(posts(elsewhere)), "⚠️" in shown.text) == (["2026-01-01"], False)


async def test_a_streak_follows_the_servers_days_and_a_date_has_one_attempt(env, ann, manager):
    await manager.run("schedule", timezone="America/Los_Angeles")
    await env.advance_time(4 * DAY + 20 * HOUR)  # Monday at noon there
    assert "Daily 2026-01-05" in (await solve_daily(ann)).text
    assert "Solved" in (await ann.in_dm().run("daily")).text
    await env.advance_time(31 * HOUR)  # Tuesday at seven, which is Wednesday in UTC
    won = await solve_daily(ann)
    midnight = int(datetime(2026, 1, 7, 8, tzinfo=UTC).timestamp())
    assert {"Daily 2026-01-06", "Streak: 2 days", f"Next puzzle: <t:{midnight}:R>"} <= {*won.lines}
    assert "Daily 2026-01-07" in (await ann.in_dm().run("daily")).text


@pytest.mark.parametrize(
    ("zone", "day", "ends_at"),
    [
        ("Europe/Berlin", "2026-03-29", "2026-03-29 22:00"),  # a day of 23 hours
        ("Europe/Berlin", "2026-10-25", "2026-10-25 23:00"),  # a day of 25
        ("America/Havana", "2026-03-07", "2026-03-08 05:00"),  # midnight is skipped
        ("America/Havana", "2026-10-31", "2026-11-01 04:00"),  # midnight comes twice
    ],
)
def test_a_day_ends_when_the_next_date_begins(zone, day, ends_at):
    found = Day.at(datetime.fromisoformat(f"{day} 12:00Z"), ZoneInfo(zone))
    assert found == (date.fromisoformat(day), datetime.fromisoformat(f"{ends_at}Z"))
    assert (Day.at(found.ends_at, ZoneInfo(zone)).date - found.date).days == 1


async def test_a_time_zone_that_moves_the_date_says_so(manager):
    assert "date" not in (await manager.run("schedule", timezone="Europe/Berlin")).text
    back = await manager.run("schedule", timezone="America/New_York")
    assert "The places of 2025-12-31 are open again." in back.text
    ahead = await manager.run("schedule", timezone="Asia/Tokyo")
    assert "The date here is now 2026-01-01." in ahead.text


async def test_after_its_channel_is_deleted_a_finish_posts_the_days_card(
    env, server, manager, ann, bob, draw_cards, posts
):
    await manager.press(await manager.run("schedule"), "Post here")
    elsewhere = server.create_text_channel("elsewhere")
    env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10003)
    await ann.at(elsewhere).run("daily")
    await draw_cards()
    assert "when the first player" in (await manager.at(elsewhere).run("schedule")).text
    await solve_daily(bob.at(elsewhere))
    await draw_cards()
    [card] = posts(elsewhere)
    assert bob.name in card


async def test_a_place_is_saved_only_when_its_zone_is_pressed(manager, restart):
    offer = await manager.run("schedule", timezone="hora central")
    assert offer.private
    assert offer.labels[:2] == ["America/Chicago · 18:00", "America/Mexico_City · 18:00"]
    assert "`UTC · 00:00`" in (await manager.run("schedule")).text
    await restart()
    await manager.press(offer, "America/Mexico_City · 18:00")
    assert "The date here is 2025-12-31 again" in offer.text
    for panel in offer, await manager.run("schedule"):
        assert "`America/Mexico_City · UTC−6 · 18:00`" in panel.text
        assert panel.enabled == ["Post here"]
