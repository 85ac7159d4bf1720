"""Answering an interaction in time, and the one place where errors become answers."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import Interaction

from bot.messages import Dialog, Message
from hanoi_core import HanoiError

log = logging.getLogger(__name__)


class Reply:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction

    async def send(self, message: Message, *, private: bool = False) -> None:
        """Post a new message."""
        if self._interaction.response.is_done():
            await self._interaction.followup.send(view=message.view(), ephemeral=private)
        else:
            await self._interaction.response.send_message(view=message.view(), ephemeral=private)

    async def whisper(self, text: str) -> None:
        await self.send(Message(text), private=True)

    async def update(self, message: Message) -> None:
        """Replace the message whose button was pressed."""
        await self._interaction.response.edit_message(view=message.view())

    async def browse(self, message: Message) -> None:
        """Update the asker's own message. Anyone else gets a private copy to leaf through."""
        source = self._interaction.message
        asked = source and source.interaction_metadata
        if asked and asked.user.id == self._interaction.user.id:
            await self.update(message)
        else:
            await self.send(message, private=True)

    async def ask(self, dialog: Dialog) -> None:
        await self._interaction.response.send_modal(dialog.modal())


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator[Reply]:
    """Whatever happens inside this block, the user gets an answer."""
    reply = Reply(interaction)
    try:
        yield reply
    except HanoiError as refusal:
        await reply.whisper(str(refusal))
    except Exception:
        log.exception("An interaction failed")
        await reply.whisper("Something went wrong on my side. Please try again.")
