"""Getting a message through, if need be without the part that Discord refuses."""

from collections.abc import Awaitable, Callable, Collection
from typing import TypeVar

from aiohttp import ClientError
from discord import HTTPException

from bot.chat.markdown import SOMEONE, PlayerName
from bot.chat.messages import Message
from hanoi_core.phrases import Field, Language

T = TypeVar("T")

NETWORK_ERRORS = (ClientError, ConnectionError, TimeoutError)
DELIVERY_ERRORS = (HTTPException, *NETWORK_ERRORS)

AUTOMOD = 200000
_FILE_REFUSED = (400001, 20009, 50045)  # uploads are limited in that server, or it was filtered


async def deliver(
    send: Callable[[Message, Language], Awaitable[T]],
    message: Message,
    language: Language,
    file_refusals: Collection[int] = (),
) -> T:
    """A refused picture is left out. So are the players' names, if AutoMod may object to one.

    `file_refusals` are further codes that may be about the picture.
    """
    try:
        return await send(message, language)
    except HTTPException as error:
        if error.code in (*_FILE_REFUSED, *file_refusals) and message.has_files:
            return await deliver(send, message.without_files(), language)
        if error.code == AUTOMOD and not isinstance(language, _WithoutNames):
            message.render(without_names := _WithoutNames(language.catalogue, language.code))
            if without_names.has_hidden_a_name:
                return await deliver(send, message, without_names, file_refusals)
        raise


def describe(error: Exception) -> str:
    """For the log. A network error's own text may hold the address, and with it a token."""
    return (
        " ".join(str(error).split()) if isinstance(error, HTTPException) else type(error).__name__
    )


class _WithoutNames(Language):
    has_hidden_a_name = False

    def write(self, text: Field) -> str:
        if isinstance(text, PlayerName):
            self.has_hidden_a_name, text = True, SOMEONE
        return super().write(text)
