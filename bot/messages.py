"""Messages and dialogs as plain values, and their translation into discord.py's views.

Every view is stopped before it is sent. That keeps discord.py from holding on to it, and leaves
all clicks to the router.
"""

from io import BytesIO
from typing import Any, NamedTuple

from discord import ButtonStyle, File, MediaGalleryItem, TextStyle, ui

from bot.ids import CustomId


class Button(NamedTuple):
    label: str
    id: CustomId
    enabled: bool = True
    style: ButtonStyle = ButtonStyle.secondary


class Picture(NamedTuple):
    name: str
    data: bytes
    alt: str


class TextFile(NamedTuple):
    name: str
    data: bytes
    alt: None = None


Part = str | Picture | TextFile | list[Button]
"""A block of Markdown, a file, or a row of buttons."""


class Message:
    def __init__(self, *parts: Part) -> None:
        self.parts = [part for part in parts if part]

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView()
        for part in self.parts:
            view.add_item(_item(part))
        view.stop()
        return view

    def files(self) -> list[File]:
        return [
            File(BytesIO(part.data), part.name, description=part.alt)
            for part in self.parts
            if isinstance(part, Picture | TextFile)
        ]


class Dialog(NamedTuple):
    """A box with one text field."""

    id: CustomId
    title: str
    label: str
    description: str
    placeholder: str
    multiline: bool = False

    def modal(self) -> ui.Modal:
        field: ui.TextInput[Any] = ui.TextInput(
            custom_id="text",
            placeholder=self.placeholder,
            style=TextStyle.paragraph if self.multiline else TextStyle.short,
        )
        modal = ui.Modal(title=self.title, custom_id=self.id.encode())
        modal.add_item(ui.Label(text=self.label, description=self.description, component=field))
        modal.stop()
        return modal


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def code_block(text: str) -> str:
    return f"```\n{text}\n```"


def mention(player: int | None) -> str:
    return "someone" if player is None else f"<@{player}>"


def _item(part: Part) -> ui.Item[Any]:
    if isinstance(part, str):
        return ui.TextDisplay(part)
    if isinstance(part, Picture):
        return ui.MediaGallery(MediaGalleryItem(f"attachment://{part.name}", description=part.alt))
    if isinstance(part, TextFile):
        return ui.File(f"attachment://{part.name}")
    return ui.ActionRow(
        *(
            ui.Button(label=label, custom_id=id_.encode(), disabled=not enabled, style=style)
            for label, id_, enabled, style in part
        )
    )
