"""Answering one interaction, in whichever way Discord still allows.

Discord takes exactly one first answer. What that was decides what can follow:

| State | `send` | `update` | `open_dialog` | `defer` |
| --- | --- | --- | --- | --- |
| UNANSWERED | first answer | first answer | first answer | first answer |
| THINKING: a private placeholder shows | fills it | no | no | nothing to do |
| UPDATED: the pressed message is ours to edit | follow-up | edits it again | no | nothing to do |
| ANSWERED: with a new message or a dialog | follow-up | no | no | nothing to do |
"""

import asyncio
import logging
from collections.abc import Awaitable
from enum import Enum, auto
from functools import lru_cache, partial
from http import HTTPStatus
from typing import NamedTuple, TypeVar

from discord import HTTPException, Interaction

from bot.chat.delivery import NETWORK_ERRORS, deliver
from bot.chat.languages import language_for
from bot.chat.messages import Dialog, Message
from bot.locales import Overrides
from hanoi_core.phrases import Language, Text, say

T = TypeVar("T")

log = logging.getLogger(__name__)

_ALREADY_ANSWERED = 40060


class State(Enum):
    UNANSWERED = auto()
    THINKING = auto()
    UPDATED = auto()
    ANSWERED = auto()


class Sent(NamedTuple):
    """A new message. Discord may have made it private, although it was sent as public."""

    id: int | None
    is_public: bool
    has_files: bool = False


class Reply:
    def __init__(self, interaction: Interaction, overrides: Overrides) -> None:
        self._interaction, self._overrides = interaction, overrides
        self.done: Text = ""
        """What the handler has already saved. If its answer then fails, the note says this."""
        self._state = State.UNANSWERED
        self._lock = asyncio.Lock()  # a deferral may be on its way when the answer is ready

    def language(self, *, private: bool) -> Language:
        return language_for(self._interaction, self._overrides, private=private)

    async def send(self, message: Message, *, private: bool = False) -> Sent:
        """Post a new message."""
        async with self._lock:
            send = partial(self._send, private=private)
            return await deliver(send, message, self.language(private=private))

    async def update(self, message: Message) -> None:
        """Replace the message whose button was pressed."""
        source = self._interaction.message
        language = self.language(private=bool(source and source.flags.ephemeral))
        async with self._lock:
            self._require(State.UNANSWERED, State.UPDATED)
            await deliver(self._update, message, language)

    async def open_dialog(self, dialog: Dialog) -> None:
        """Nothing slow may come before this, since it cannot follow a deferral."""
        async with self._lock:
            self._require(State.UNANSWERED)
            modal = dialog.modal(self.language(private=True))
            await self._answer_first(self._interaction.response.send_modal(modal), State.ANSWERED)

    async def defer(self, *, placeholder: bool = False) -> None:
        """Tell Discord that the answer will be late. A command always gets a placeholder."""
        placeholder = placeholder or self._interaction.message is None
        request = partial(self._interaction.response.defer, ephemeral=True, thinking=placeholder)
        state = State.THINKING if placeholder else State.UPDATED
        async with self._lock:
            if self._state is State.UNANSWERED:
                try:
                    await self._answer_first(request(), state)
                except NETWORK_ERRORS:  # it may have arrived. After a second try, we know.
                    await self._answer_first(request(), state)

    def _require(self, *states: State) -> None:
        if self._state not in states:
            raise RuntimeError(f"Discord does not allow that in the state {self._state.name}.")

    async def _send(self, message: Message, language: Language, *, private: bool) -> Sent:
        if self._state is State.THINKING:
            if private and await self._fill(message, language):  # it cannot become public
                return Sent(None, is_public=False)
            self._state = State.ANSWERED
            await self._edit(Message(say("Sorry for the wait.")), self.language(private=True))
        view, files = message.render(language)
        if self._state is not State.UNANSWERED:
            follow_up = self._interaction.followup.send
            sent = await follow_up(view=view, files=files, ephemeral=private, wait=True)
            return Sent(sent.id, not sent.flags.ephemeral, message.has_files)
        request = self._interaction.response.send_message(view=view, files=files, ephemeral=private)
        if not (result := await self._answer_first(request, State.ANSWERED)):
            return Sent(None, is_public=not private)
        return Sent(result.message_id, not (private or result.is_ephemeral()), message.has_files)

    async def _update(self, message: Message, language: Language) -> None:
        if self._state is State.UPDATED:
            await self._edit(message, language)
        else:
            view, files = message.render(language)
            request = self._interaction.response.edit_message(view=view, attachments=files)
            await self._answer_first(request, State.UPDATED)

    async def _fill(self, message: Message, language: Language) -> bool:
        """Fill the placeholder. Discord has been known to refuse a file here that it takes in a
        follow-up, and then this returns False."""
        try:
            await self._edit(message, language)
        except HTTPException as error:
            if error.status == HTTPStatus.BAD_REQUEST and message.has_files:
                return False
            raise
        self._state = State.ANSWERED
        return True

    async def _edit(self, message: Message, language: Language) -> None:
        view, files = message.render(language)
        await self._interaction.edit_original_response(view=view, attachments=files)

    async def _answer_first(self, request: Awaitable[T], state: State) -> T | None:
        """None if Discord already has an answer: from a second copy of the bot, or from a retry."""
        result = None
        try:
            result = await request
        except HTTPException as error:
            if error.code != _ALREADY_ANSWERED:
                raise
            suspect_second_copy(self._interaction)
        self._state = state
        return result


def suspect_second_copy(interaction: Interaction) -> None:
    _warn_of_second_copy(f"{interaction.created_at:%Y-%m-%d %H}")


@lru_cache(1)
def _warn_of_second_copy(hour: str) -> None:
    """Once in that hour, because it would be true of every interaction."""
    log.warning(
        "An interaction had already been handled, so a second copy of this bot seems to be running."
    )
