"""All that a handler is given: who is asking, how to answer, and where games are kept."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import discord
from discord import Interaction, InteractionType
from sqlalchemy import Connection

from bot.chat import custom_ids
from bot.chat.markdown import as_typed, player_name
from bot.chat.messages import Message
from bot.chat.permissions import missing_for_public_answer, missing_for_user_to_post
from bot.chat.replies import Reply, Sent
from bot.chat.slow_jobs import Lane, Size, SlowJobs
from bot.model.actor import Actor
from bot.store.database import Database
from hanoi_core import HanoiError
from hanoi_core.phrases import Text, and_list, lines, paragraph, say

P = ParamSpec("P")
T = TypeVar("T")
Id = TypeVar("Id", bound=custom_ids.CustomId)

ECHO_WIDTH = 3_000  # what is left of a message after the longest refusal


@dataclass(frozen=True)
class Context:
    interaction: Interaction
    reply: Reply
    database: Database
    slow_jobs: SlowJobs

    @cached_property
    def actor(self) -> Actor:
        """Games belong to channels, and discord.py has no id for a kind that it does not know."""
        interaction = self.interaction
        if interaction.channel_id is None:
            raise HanoiError(
                say("I cannot keep games in this kind of channel. Try a text channel or a DM.")
            )
        return Actor(
            id=interaction.user.id,
            channel=interaction.channel_id,
            now=interaction.created_at,
            server=interaction.guild_id,
            is_moderator=interaction.permissions.manage_messages,
            # Half an emoji is valid in JSON, but no database can store it.
            name=interaction.user.display_name.encode(errors="ignore").decode(),
            language=self.reply.language(private=False).code,
        )

    @property
    def user_name(self) -> Text:
        user = self.interaction.user
        return player_name(user.id, {user.id: user.display_name})

    @property
    def typed(self) -> str:
        """The text of a submitted dialog."""
        return str(cast(Any, self.interaction.data)["components"][0]["component"]["value"])

    @property
    def pressed_message(self) -> discord.Message:
        assert self.interaction.message
        return self.interaction.message

    @property
    def texts_on_message(self) -> list[str]:
        """The blocks of text of the message that was pressed."""
        parts = self.pressed_message.components
        return [part.content for part in parts if isinstance(part, discord.TextDisplay)]

    def button_on_message(self, kind: type[Id]) -> Id | None:
        """The first button of this kind on the message that was pressed."""
        rows = self.interaction.message.components if self.interaction.message else []
        for button in (button for row in rows for button in getattr(row, "children", [])):
            if button.custom_id.partition(":")[0] == kind.name:
                return cast(Id, custom_ids.decode(button.custom_id, {kind.name: kind}))
        return None

    @property
    def is_alone(self) -> bool:
        """Whether this is the user's DM with the bot."""
        return self.interaction.context.dm_channel

    @property
    def can_attach(self) -> bool:
        return self.interaction.app_permissions.attach_files

    @property
    def bot_is_member(self) -> bool:
        """Whether the bot is in this server, and is not only here as an app of the user's."""
        return self.interaction.is_guild_integration()

    @property
    def can_see_channel(self) -> bool:
        """Whether the bot can edit its messages here later, with no interaction to answer."""
        may_view = self.bot_is_member and self.interaction.app_permissions.view_channel
        return may_view or self.is_alone

    def upload_limit(self) -> int:
        """The largest file that may be sent here, for answers that are nothing without one."""
        if not self.can_attach:
            raise HanoiError(
                say("I need the Attach Files permission in this channel to send that.")
            )
        return self.interaction.filesize_limit

    def check_user_may_post(self) -> None:
        """For a button that posts. Discord lets anyone press it, even in a read-only channel."""
        if missing := missing_for_user_to_post(self.interaction):
            raise HanoiError(
                say(
                    "That would post in this channel, and for that you need {permission} here.",
                    permission=and_list(missing),
                )
            )

    async def tell(self, text: Text) -> None:
        """Send a private note."""
        await self.reply.send(Message(text), private=True)

    async def hand_back(self, why: Text = "") -> None:
        """Return the text of a dialog, which has closed, so that it can be sent again."""
        first, *rest = as_typed(self.typed, ECHO_WIDTH)
        await self.tell(lines(why, say("You typed:"), first))
        for part in rest:
            await self.tell(part)

    async def announce(self, message: Message) -> Sent:
        """Post a message that is of no use unless others see it, and say so if they cannot."""
        sent = await self.reply.send(message)
        if not sent.is_public:
            missing = missing_for_public_answer(self.interaction)
            why = missing and say(
                "For others to see it, you need these permissions here: {names}.",
                names=and_list(missing),
            )
            await self.tell(paragraph(say("Only you can see that."), why or ""))
        return sent

    async def turn_page(self, page: Message) -> None:
        """A public message turns only for the person whose command it answers. Anyone else gets a
        private copy."""
        origin = self.pressed_message.interaction_metadata
        is_their_command = (
            origin
            and origin.type is InteractionType.application_command
            and origin.user.id == self.interaction.user.id
        )
        if is_their_command or self.pressed_message.flags.ephemeral:
            await self.reply.update(page)
        else:
            await self.reply.send(page, private=True)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query that only reads, and may be slow."""
        async with self.slow_job(Size.QUERY):
            return await self.database.read(query, *args, **kwargs)

    async def compute(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a function that is usually quick, but whose input the user chooses."""
        async with self.slow_job(Size.LIGHT) as worker:
            return await worker.run(partial(job, *args, **kwargs))

    def slow_job(
        self, size: Size, *, placeholder: bool = False
    ) -> AbstractAsyncContextManager[Lane]:
        """A worker for this user. The placeholder is for an answer that will be private."""
        show = partial(self.reply.defer, placeholder=True) if placeholder else None
        user, now = self.interaction.user.id, self.interaction.created_at
        return self.slow_jobs.turn(user, now, size, when_accepted=show)
