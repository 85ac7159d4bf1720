"""Discord's Markdown, around text in any language."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

import regex

from bot.model.actor import Names
from hanoi_core.phrases import Field, Language, Phrase, Text, join, lines, say

ROW_NAME = 16  # characters of a name that leave room for more on a phone's line
SOMEONE = say("someone")

# Joiners and the tags of flags are format characters too, but words and emoji need them.
_CONTROLS = regex.compile(r"(?![\u200c\u200d\U000E0020-\U000E007F])[\p{Cc}\p{Cf}\p{Cs}]")
_FENCE = regex.compile(r"\s*```[a-z]*\s*")
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")
_CHARACTER = regex.compile(r"\X")  # as a reader counts them: 👩‍💻 is one


def bold(text: Text) -> Text:
    return join("", "**", text, "**")


def small(text: Text) -> Text:
    """A line in small grey type."""
    return join("", "-# ", text)


def code_block(*rows: Text) -> Text:
    return lines("```", *rows, "```")


def as_typed(text: str, width: int) -> list[Text]:
    """Someone's text with its line breaks, in blocks of code that hold up to `width` characters."""
    rows = (_CONTROLS.sub(" ", row) for row in text.splitlines() if not _FENCE.fullmatch(row))
    safe = "\n".join(rows).replace("`", "'").strip()
    # Whole lines where they fit, and otherwise whole words.
    parts = regex.findall(rf"(?s).{{1,{width}}}(?:\n|$)|.{{1,{width}}} |.{{1,{width}}}", safe)
    return [code_block(part.strip() or " ") for part in parts or [" "]]


def dotted(*parts: Field | None) -> Text:
    """`4 discs · 15 moves`."""
    return join(" · ", *parts)


@dataclass(eq=False)
class PlayerName(Phrase):
    """A name as Markdown. It is a phrase of its own, so that it can be left out."""

    markdown: str

    def words(self, language: Language) -> str:
        return self.markdown


def player_name(player: int | None, names: Names, width: int = 32) -> Text:
    """A name as plain text. A mention carries no name, and shows as `@unknown-user` to many."""
    if player is None:
        return SOMEONE
    if player not in names:  # they played before names were stored
        return f"<@{player}>"
    return _as_text(names[player], width)


@lru_cache(1024)  # a board names the same player at every move
def _as_text(name: str, width: int) -> Text:
    name = _CONTROLS.sub("", " ".join(name.split())).replace("`", "'").strip()
    if not _VISIBLE.search(name):
        return SOMEONE
    characters = _CHARACTER.findall(name)
    name = name if len(characters) <= width else "".join(characters[: width - 1]) + "…"
    # Without a left-to-right mark, such a name would swap places with the number that follows it.
    runs_leftwards = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return PlayerName(f"`{name}`" + "\N{LEFT-TO-RIGHT MARK}" * runs_leftwards)


def shared_by(name: Text) -> Text:
    """A message that a button posts does not show who pressed it."""
    return small(say("Shared by {name}", name=name))
