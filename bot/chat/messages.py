"""Messages and dialogs as plain values, and how discord.py is given them.

Every view counts as finished when it is sent. That keeps discord.py from holding on to it, and
leaves all clicks to the router.
"""

import json
from hashlib import blake2b
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import discord
from discord import ButtonStyle, File, Interaction, MediaGalleryItem, TextStyle, ui
from discord.utils import MISSING

from bot.chat import phone
from bot.chat.custom_ids import CustomId
from hanoi_core.phrases import Language, Text, say


class Button(NamedTuple):
    label: Text
    id: CustomId
    enabled: bool = True
    style: ButtonStyle = ButtonStyle.secondary


_SHOWN = "content", "label", "custom_id", "disabled"  # of a text or a button
_NO_FILE = say("Discord did not let me attach the file here.")


class Picture(NamedTuple):
    name: str
    data: bytes
    alt: Text
    instead: Text = _NO_FILE
    """What is shown if Discord refuses it."""


class TextFile(NamedTuple):
    name: str
    data: bytes
    instead: Text = _NO_FILE


Part = Text | Picture | TextFile | list[Button]
"""A block of Markdown, a file, or a row of buttons."""


class Message:
    """Parts from top to bottom. Empty ones are left out."""

    def __init__(self, *parts: Part) -> None:
        self.parts = [part for part in parts if part]

    @property
    def has_files(self) -> bool:
        return any(isinstance(part, Picture | TextFile) for part in self.parts)

    def without_files(self) -> "Message":
        return Message(*(p.instead if isinstance(p, Picture | TextFile) else p for p in self.parts))

    def render(self, language: Language) -> tuple[ui.LayoutView, list[File]]:
        """Only now are its phrases put into words."""
        layout, files = ui.LayoutView(timeout=None), []
        for part in self.parts:
            if isinstance(part, list):
                for row in _rows(part, language):
                    layout.add_item(row)
                continue
            item, file = _render(part, language)
            layout.add_item(item)
            if file:
                files.append(file)
        layout.stop()
        return layout, files

    def digest(self, language: Language) -> str:
        """Equal for two messages that have the same words and buttons."""
        layout, _ = self.render(language)
        shown = [[getattr(item, key, None) for key in _SHOWN] for item in layout.walk_children()]
        return blake2b(json.dumps(shown).encode(), digest_size=12).hexdigest()


class KeepingFiles(Message):
    """For an edit of a message that already has these files."""

    def render(self, language: Language) -> tuple[ui.LayoutView, list[File]]:
        return super().render(language)[0], MISSING  # an edit that lists no files keeps them all


class PressedMessage(Message):
    """The message that a button was pressed on, as it was, or with that button switched off."""

    def __init__(self, interaction: Interaction, new_label: Text = "") -> None:
        super().__init__()
        self._interaction, self._new_label = interaction, new_label

    def render(self, language: Language) -> tuple[ui.LayoutView, list[File]]:
        assert self._interaction.message
        layout = ui.LayoutView.from_message(self._interaction.message, timeout=None)
        for item in layout.walk_children():
            is_pressed = getattr(item, "custom_id", None) == self._interaction.custom_id
            if self._new_label and is_pressed and isinstance(item, ui.Button):
                item.label, item.disabled = language.write(self._new_label), True
            for shown in item.items if isinstance(item, ui.MediaGallery) else []:
                # It came with its address on Discord's CDN, but a kept file goes by its name.
                shown.media = f"attachment://{_file_name(shown.media.url)}"
        layout.stop()
        return layout, MISSING


class Dialog(NamedTuple):
    """A box with one text field."""

    id: CustomId
    title: Text
    label: Text
    description: Text
    placeholder: Text
    multiline: bool = False

    def modal(self, language: Language) -> ui.Modal:
        write = language.write
        field: ui.TextInput[Any] = ui.TextInput(
            custom_id="text",
            placeholder=write(self.placeholder),
            style=TextStyle.paragraph if self.multiline else TextStyle.short,
        )
        modal = ui.Modal(title=write(self.title), custom_id=self.id.encode())
        modal.add_item(
            ui.Label(text=write(self.label), description=write(self.description), component=field)
        )
        modal.stop()
        return modal


def shows_a_picture(message: discord.Message) -> bool:
    return any(part.type is discord.ComponentType.media_gallery for part in message.components)


def _file_name(address: str) -> str:
    """Of `https://host/path/board.png?query`, and also of `attachment://board.png`."""
    parts = urlsplit(address)
    return parts.path.rpartition("/")[2] or parts.netloc


def _rows(buttons: list[Button], language: Language) -> list[ui.ActionRow[Any]]:
    """One row, or several if that would be too wide for a phone in this language."""
    items = [_button(button, language) for button in buttons]
    labels = tuple(item.label or "" for item in items)
    return [ui.ActionRow(*items[row]) for row in phone.rows(labels)]


def _render(
    part: Text | Picture | TextFile, language: Language
) -> tuple[ui.Item[Any], File | None]:
    """Its component, and the file that this shows."""
    if isinstance(part, Picture):
        alt = language.write(part.alt)
        gallery: ui.Item[Any] = ui.MediaGallery(
            MediaGalleryItem(f"attachment://{part.name}", description=alt)
        )
        return gallery, File(BytesIO(part.data), part.name, description=alt)
    if isinstance(part, TextFile):
        return ui.File(f"attachment://{part.name}"), File(BytesIO(part.data), part.name)
    return ui.TextDisplay(language.write(part)), None


def _button(button: Button, language: Language) -> ui.Button[Any]:
    return ui.Button(
        label=language.write(button.label),
        custom_id=button.id.encode(),
        disabled=not button.enabled,
        style=button.style,
    )
