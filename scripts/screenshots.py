"""Redraw docs/images from the demo, at phone width. Needs Chromium on the PATH.

uv run --group screenshots python -m scripts.screenshots
"""

import asyncio
import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import Browser, async_playwright
from simcord import ChannelHandle, InteractionResult, MemberActor

from bot.demo import Simulation, simulate
from bot.model.card import PAUSE
from hanoi_core.notation import route_text
from tests.bot.stage import Answer

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PHONE = {"width": 390, "height": 1400}
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Studio:
    def __init__(self, simulation: Simulation, browser: Browser) -> None:
        self.env, self.server, (self.one, self.two), self.keeper, _ = simulation
        self.browser = browser
        self.channel: ChannelHandle

    async def run(self, command: str, **options: object) -> InteractionResult:
        """Begin a scene, in a channel of its own."""
        self.channel = self.server.create_text_channel("hanoi")
        return await self.one.slash(self.channel, f"hanoi {command}", **options)

    async def press(
        self, result: InteractionResult, label: str, player: MemberActor | None = None
    ) -> InteractionResult:
        return await (player or self.one).click(result.response, label=label)

    async def tap(self, board: InteractionResult, routes: str, *players: MemberActor) -> None:
        for turn, (source, target) in enumerate(routes.split()):
            await self.env.advance_time(1.3)
            await self.press(board, f"{source} → {target}", players[turn % len(players)])

    async def finish(
        self, board: InteractionResult, player: MemberActor, mistakes: int = 0
    ) -> None:
        """Play the shortest way, except for a few mistakes."""
        seen, made = Answer(board), 0
        while "Solved" not in seen.text:
            best = route_text(*next(seen.puzzle.solution()).route)
            is_wrong = made % 5 == 3 and made < 5 * mistakes
            route = next(label for label in seen.enabled if (label != best) == is_wrong)
            await self.press(board, route, player)
            made += 1

    async def shoot(self, index: int = -1) -> Image.Image:
        """The channel's latest message, or another one."""
        await self.env.advance_time(PAUSE.total_seconds())
        await self.keeper.draw_due()
        async with self.env.preview(self.channel, viewers=[self.one], layout="channel") as preview:
            page = await self.browser.new_page(viewport=PHONE, device_scale_factor=1.5)
            await page.goto(preview.url)
            messages = page.locator("article.channel-message")
            await messages.last.wait_for()
            message = messages.nth(index % await messages.count())
            await page.wait_for_timeout(1500)  # pictures load after the text
            png = await message.screenshot()
            await page.close()
        return Image.open(BytesIO(png)).convert("RGB")


async def tour(studio: Studio) -> list[Image.Image]:
    board = await studio.run("play", discs=5)
    await studio.tap(board, "AC AB CB AC BA BC AC AB CB CA", studio.one, studio.two)
    shots = [await studio.shoot()]
    await studio.finish(await studio.run("daily"), studio.one, mistakes=1)
    shots.append(await studio.shoot(0))
    output = "A -> C\nA -> B\nC -> A\nA -> C\nB -> C\nB -> A\nC -> B"
    await studio.run("check", discs=3, file=("output.txt", output.encode()))
    return [*shots, await studio.shoot()]


async def playing(studio: Studio) -> list[Image.Image]:
    await studio.run("play", puzzle="BCAC-CABA")
    shots = [await studio.shoot()]
    board = await studio.run("play", discs=3)
    await studio.tap(board, "AC AB CA", studio.one)
    await studio.press(board, "Hint")
    shots.append(await studio.shoot())
    await studio.finish(board, studio.one)
    await studio.press(board, "Review")
    shots.append(await studio.shoot())
    replay = await studio.press(await studio.run("solve", discs=3), "Watch")
    (IMAGES / "replay.gif").write_bytes(await replay.response.attachments[0].read())
    return shots


async def learning(studio: Studio) -> list[Image.Image]:
    await studio.run("solve", discs=5)
    shots = [await studio.shoot()]
    await studio.press(await studio.run("solve", discs=3), "Call tree")
    shots.append(await studio.shoot())
    await studio.press(await studio.run("lookup", discs=4, k="6"), "Why?")
    return [*shots, await studio.shoot()]


async def competing(studio: Studio) -> list[Image.Image]:
    invitation = await studio.run("race", puzzle="CCA-AAC")
    for player, routes in (studio.two, "AB CB CA BA BC"), (studio.one, "CA CB AB AC BC BA CA"):
        await studio.tap(await studio.press(invitation, "Join", player), routes, player)
    shots = [await studio.shoot(0)]
    await studio.env.advance_time(24 * 3600)
    await studio.finish(await studio.run("daily"), studio.one, mistakes=1)
    await studio.finish(await studio.two.slash(studio.channel, "hanoi daily"), studio.two)
    shots.append(await studio.shoot())
    await studio.run("leaderboard")
    return [*shots, await studio.shoot()]


async def rules(studio: Studio) -> list[Image.Image]:
    shots = []
    for name, style in ("four-pegs", "picture"), ("cyclic", "picture"), ("adjacent", "text"):
        board = await studio.run("play", discs=5, rules=name, style=style)
        await studio.tap(board, "AB BC AB", studio.one, studio.two)
        shots.append(await studio.shoot())
    return shots


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].width, max(shot.height for shot in shots)
    sheet = Image.new("RGB", (width * len(shots), height + 12), shots[0].getpixel((width - 2, 2)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * width, 6))
    return sheet


async def main() -> None:
    async with simulate() as simulation, async_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("google-chrome")
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        for scene in tour, playing, learning, competing, rules:
            sheet = side_by_side(await scene(Studio(simulation, browser)))
            sheet.save(IMAGES / f"{scene.__name__}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
