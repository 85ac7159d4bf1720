"""Errors whose messages are written for the person who caused them."""


class HanoiError(ValueError):
    """A request that cannot be met. The message says why, and is safe to show."""


class IllegalMoveError(HanoiError):
    """A move that the rules do not allow."""


class UnreadableError(HanoiError):
    """Text that is not the move, number or code that it should be."""


def quote(text: str, width: int = 60) -> str:
    """Someone's words as one short span of code, which neither Markdown nor a terminal acts on."""
    text = " ".join(text[: width * 4].split())
    if len(text) > width:
        text = text[: width - 3] + "..."
    text = "".join(char if char.isprintable() else "?" for char in text).replace("`", "'")
    return f"`{text or ' '}`"
