"""The ids of the buttons of help and forget."""

from bot.chat.custom_ids import CustomId


class HelpTopic(CustomId):
    topic: str


class Forget(CustomId): ...


class KeepData(CustomId): ...
