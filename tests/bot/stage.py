"""People in a simulated server, and what they see. A thin layer over simcord."""

import re
from dataclasses import dataclass

import discord
import simcord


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

    async def file(self):
        [attachment] = self.message.attachments
        return await attachment.read()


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
    def mention(self):
        return f"<@{self.actor.id}>"

    def at(self, channel):
        return Person(self.actor, channel)

    def in_dm(self):
        return Person(self.actor.user)

    async def run(self, command, **options):
        place = [self.channel] if self.channel else []
        return Answer(await self.actor.slash(*place, f"hanoi {command}", **options))

    async def press(self, seen, label):
        return Answer(await self.actor.click(seen.message, label=label))

    async def tap(self, board, routes):
        """Press the buttons for routes such as "AC AB"."""
        for source, target in routes.split():
            answer = await self.press(board, f"{source} → {target}")
        return answer

    async def submit(self, dialog, text):
        return Answer(await self.actor.submit_modal(dialog.result, {"text": text}))
