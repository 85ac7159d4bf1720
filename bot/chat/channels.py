"""Posting and editing with the bot's own token, when there is no interaction to answer.

Never cancel one of these while the bot runs on. If it is waiting out a global rate limit,
discord.py leaves every later request waiting for ever.
"""

from typing import NamedTuple

from discord import AllowedMentions, Client, PartialMessage

from bot.chat.delivery import deliver
from bot.chat.messages import Message, shows_a_picture
from hanoi_core.phrases import Language

MOST_REQUESTS_A_SECOND = 24
"""Discord allows 50 in all. This leaves room for a second copy, as in an overlapping restart."""

_MISSING_PERMISSION, _INVALID = 50013, 50035


class Posted(NamedTuple):
    id: int
    has_picture: bool


class Channels:
    def __init__(self, client: Client, share_of_shards: float = 1) -> None:
        self._client = client
        self.seconds_between_requests = 1 / (MOST_REQUESTS_A_SECOND * share_of_shards)

    async def post(self, channel: int, message: Message, language: Language, nonce: int) -> Posted:
        """For a few minutes, the same nonce gives the first message again, as it was then."""

        async def send(message: Message, language: Language) -> Posted:
            view, files = message.render(language)
            target = self._client.get_partial_messageable(channel)
            sent = await target.send(view=view, files=files, nonce=nonce)
            return Posted(sent.id, shows_a_picture(sent))

        # With no interaction, only a refusal tells that the bot lacks Attach Files.
        return await deliver(send, message, language, [_MISSING_PERMISSION])

    async def edit(self, channel: int, id: int, message: Message, language: Language) -> Posted:
        """The message keeps its files."""

        async def send(message: Message, language: Language) -> Posted:
            view, _ = message.render(language)
            # An edit with no `content` does not get the client's own setting.
            nobody = AllowedMentions.none()
            sent = await self._message(channel, id).edit(view=view, allowed_mentions=nobody)
            return Posted(id, shows_a_picture(sent))

        return await deliver(send, message, language, [_INVALID])  # if its picture is gone

    async def delete(self, channel: int, id: int) -> None:
        await self._message(channel, id).delete()

    def _message(self, channel: int, id: int) -> PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(id)
