"""The real client, commands and store against simcord's simulated Discord."""

import asyncio
import re
import webbrowser
from contextlib import closing, suppress
from datetime import UTC, datetime
from tempfile import TemporaryDirectory

import simcord
from sqlalchemy import URL

from bot.client import Client
from bot.store.database import Database
from hanoi_core.terminal import write


async def run(*, open_browser: bool) -> None:
    with (
        TemporaryDirectory(prefix="hanoi-demo-") as folder,
        closing(Database(URL.create("sqlite", database=f"{folder}/demo.db"))) as database,
    ):
        async with simcord.run(Client(database, shard_count=1)) as env:
            await _show(env, open_browser)


async def _show(env: simcord.Env, open_browser: bool) -> None:
    await _catch_up(env)
    server = env.create_guild("Demo")
    channel = server.create_text_channel("hanoi")
    one, two = (server.add_member(env.create_user(f"Player {n}")) for n in (1, 2))
    solution = await one.slash(channel, "hanoi solve", discs=4)
    await one.slash(channel, "hanoi lookup", discs=64, k="2^63")
    await two.slash(channel, "hanoi play")

    async with env.preview(channel, viewers=[one, two], layout="channel") as page:
        write([f"/hanoi solve 4\n\n{_text(solution)}\n\nPlay at {page.url}\nCtrl-C ends it.\n"])
        if open_browser:
            await asyncio.to_thread(webbrowser.open, page.url)
        closed = asyncio.create_task(page.wait_closed())
        while not closed.done():
            await asyncio.wait([closed], timeout=1)
            await _catch_up(env)


async def _catch_up(env: simcord.Env) -> None:
    """simcord's clock stands still unless it is moved, which it refuses during a click."""
    with suppress(simcord.SetupError):
        await env.advance_time(max((datetime.now(UTC) - env.now()).total_seconds(), 0))


def _text(result: simcord.InteractionResult) -> str:
    parts = result.response.components if result.response else []
    markdown = "\n".join(part["content"] for part in parts if "content" in part)
    return re.sub(r"\*\*|\n```", "", markdown)
