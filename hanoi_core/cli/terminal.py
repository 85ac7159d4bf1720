"""Writing to a terminal or a pipe."""

import locale
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from hanoi_core.errors import HanoiError

_ASCII = {"→": "->", "·": "|", "–": "-"}


def write(blocks: Iterable[str], *, to_stderr: bool = False) -> None:
    """Stream text in characters that the terminal has, and stop quietly if the reader leaves."""
    if (stream := sys.stderr if to_stderr else sys.stdout) is None:
        raise HanoiError("Cannot write the output: it is closed.")
    # Python writes UTF-8 under LC_ALL=C, so the locale has to agree with the stream.
    encodings = stream.encoding, locale.getencoding()
    if not all("→".encode(encoding, "ignore") for encoding in encodings):
        blocks = map(_to_ascii, blocks)
    _widen_pipe(stream)
    try:
        stream.writelines(blocks)
        stream.flush()
    except OSError as error:
        # Python flushes once more as it exits; give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):
            raise HanoiError(f"Cannot write the output: {error.strerror}.") from None


def _widen_pipe(stream: TextIO) -> None:
    """Enlarge the pipe. At the usual 64 KiB, a long solution mostly waits for the reader."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # not a pipe, or not allowed to grow
            fcntl.fcntl(stream, fcntl.F_SETPIPE_SZ, 1 << 20)


def _to_ascii(text: str) -> str:
    for symbol, spelling in _ASCII.items():
        text = text.replace(symbol, spelling)
    return text.encode("ascii", "replace").decode()
