"""In a large server, everyone can find themselves."""

from tests.bot.features.compete.test_daily import DAY, solve_daily
from tests.bot.people import ANN
from tests.bot.store import steps


async def fill(env, database, channel, server, detours):
    """Players p0, p1 and so on solve today's puzzle, each with so many detours."""
    here = ANN._replace(now=env.now(), channel=channel.id, server=server.id)
    for n, count in enumerate(detours):
        await steps.solve_daily(database, here._replace(id=100 + n, name=f"p{n}"), count)


async def test_cards_name_up_to_twenty_winners(env, database, channel, server, ann, new_card):
    await fill(env, database, channel, server, [0] * 21 + [1] * 4)
    await solve_daily(ann, detours=2)
    winners = ", ".join(f"`p{n}`" for n in range(20)) + " and 1 more"
    best, second, *_ = (await new_card()).lines[1:]
    assert best.endswith(f"moves: {winners}")
    assert second.endswith("`p21`, `p22`, `p23` and 1 more")
    await env.advance_time(DAY)
    await solve_daily(ann)
    assert f"Yesterday: 🏆 {winners}" in (await new_card()).lines


async def test_the_last_30_days_list_everyone_in_pages(env, database, channel, server, ann, bob):
    await fill(env, database, channel, server, [0] * 29)
    await solve_daily(ann, detours=1)
    page = await ann.press(await bob.run("leaderboard"), "Last 30 days")
    first = page.lines
    assert (page.private, page.enabled) == (True, ["Next"])
    assert first[-3:-1] == ["…", f"`#30` {ann.name} ✅1 🎯0 🔥1 ◄"]
    await ann.press(page, "Next")
    assert page.enabled == ["Previous"]
    assert {f"`#1` `p{n}` ✅1 🎯1 🔥1" for n in range(29)} <= {*first, *page.lines}
