"""People in a simulated server, and what they see. A thin layer over simcord."""

import re
from dataclasses import dataclass

import discord
import simcord

from hanoi_core import RULE_SETS, Board, Puzzle


@dataclass
class Seen:
    """A message. It is live: it shows later edits too."""

    message: simcord.ResponseMessage

    def components(self, kind):
        pending = self.message.components
        while pending:
            component = pending.pop(0)
            pending[:0] = component.get("components", [])
            if component["type"] == kind.value:
                yield component

    @property
    def text(self):
        return "\n".join(c["content"] for c in self.components(discord.ComponentType.text_display))

    @property
    def lines(self):
        """The text as it is read, without bold marks or alignment."""
        return [line.strip() for line in re.sub(r"\*\*", "", self.text).splitlines()]

    @property
    def labels(self):
        return [button["label"] for button in self.components(discord.ComponentType.button)]

    @property
    def enabled(self):
        buttons = self.components(discord.ComponentType.button)
        return [button["label"] for button in buttons if not button.get("disabled")]

    @property
    def private(self):
        return self.message.ephemeral

    @property
    def puzzle(self):
        return puzzle_on(self.text)

    @property
    def green(self):
        buttons = self.components(discord.ComponentType.button)
        return [
            button["label"]
            for button in buttons
            if button["style"] == discord.ButtonStyle.success.value
        ]

    async def file(self):
        [attachment] = self.message.attachments
        return await attachment.read()


def way_to_goal(puzzle, detours):
    """The shortest, as routes such as "AC", after each detour has brought disc 1 back home."""
    rules, home = puzzle.rules, puzzle.start.position[0]
    away = next(b for a, b in rules.routes if a == home)
    third = next(peg for peg in rules.pegs if peg not in (home, away))
    back = [away + home] if (away, home) in rules.routes else [away + third, third + home]
    shortest = [move.source + move.target for move in puzzle.solution()]
    return [home + away, *back] * detours + shortest


def puzzle_on(text):
    """What is left to do, read off the board line and the goal line."""
    rules = next((name for name in RULE_SETS if f"-# {name.capitalize()}:" in text), "classic")
    lines = [line for line in text.splitlines() if re.match("(Goal  )?A: ", line)]
    board, *goal = (_board(line, rules) for line in lines)
    return Puzzle(board, goal[0] if goal else Puzzle.tower(board.discs, rules).goal)


def _board(line, rules):
    piles = re.findall(r"([A-D]): ([\d ]*)", line)
    pegs = {int(disc): peg for peg, pile in piles for disc in pile.split()}
    return Board("".join(pegs[disc] for disc in sorted(pegs)), rules)


class Answer(Seen):
    """The first message that answers an interaction, and those that follow it."""

    def __init__(self, result):
        assert result.acknowledged
        self.result = result
        self.message, *rest = [*filter(None, [result.response]), *result.followups] or [None]
        self.followups = [Seen(message) for message in rest]

    def refuses(self, reason):
        assert self.private
        assert reason in self.text
        return True


@dataclass
class Person:
    actor: simcord.MemberActor | simcord.UserHandle
    channel: simcord.ChannelHandle | None = None

    @property
    def name(self):
        """As the bot writes it."""
        return f"`{self.actor.name}`"

    def at(self, channel):
        return Person(self.actor, channel)

    def in_dm(self):
        return Person(self.actor.user)

    async def run(self, command, **options):
        place = [self.channel] if self.channel else []
        return Answer(await self.actor.slash(*place, f"hanoi {command}", **options))

    async def press(self, seen, label):
        return Answer(await self.actor.click(seen.message, label=label))

    async def share(self, seen, label="Share"):
        """What the press posts."""
        [posted] = (await self.press(seen, label)).followups
        return posted

    async def tap(self, board, routes):
        """Press the buttons for routes such as "AC AB"."""
        for source, target in routes.split():
            answer = await self.press(board, f"{source} → {target}")
        return answer

    async def finish(self, board, detours=0):
        return await self.tap(board, " ".join(way_to_goal(board.puzzle, detours)))

    async def submit(self, dialog, text):
        return Answer(await self.actor.submit_modal(dialog.result, {"text": text}))
