"""All that a handler is given: who is asking, how to answer, and where games are kept."""

from dataclasses import dataclass
from typing import Any, cast

from discord import Interaction

from bot.game import Actor
from bot.replies import Reply
from bot.store.database import Database


@dataclass(frozen=True)
class Context:
    interaction: Interaction
    reply: Reply
    database: Database

    @property
    def actor(self) -> Actor:
        return Actor(
            id=self.interaction.user.id,
            channel=self.interaction.channel_id or 0,
            now=self.interaction.created_at,
            is_moderator=self.interaction.permissions.manage_messages,
        )

    @property
    def typed(self) -> str:
        """The text of a submitted dialog."""
        return str(cast(Any, self.interaction.data)["components"][0]["component"]["value"])
