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
        self._thinking = False

    async def send(self, message: Message, *, private: bool = False) -> None:
        """Post a new message."""
        interaction, view, files = self._interaction, message.view(), message.files()
        if self._thinking:
            self._thinking = False
            await interaction.edit_original_response(view=view, attachments=files)
        elif interaction.response.is_done():
            await interaction.followup.send(view=view, files=files, ephemeral=private)
        else:
            await interaction.response.send_message(view=view, files=files, ephemeral=private)

    async def whisper(self, text: str) -> None:
        await self.send(Message(text), private=True)

    async def think(self) -> None:
        """Show a private placeholder, which the next message fills."""
        if not self._interaction.response.is_done():
            await self._interaction.response.defer(ephemeral=True, thinking=True)
            self._thinking = True

    async def update(self, message: Message) -> None:
        """Replace the message whose button was pressed."""
        view, files = message.view(), message.files()
        await self._interaction.response.edit_message(view=view, attachments=files)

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
