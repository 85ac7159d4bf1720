"""`hanoi-bot backup` and `hanoi-bot restore`."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bot import settings
from bot.store import backups
from bot.store.backups import Contents, CopyError, describe

STUCK_SECONDS = 3  # a second signal this long after the first ends the process

_INTERRUPTS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def back_up(file: Path) -> None:
    with _noting_interrupts("backup") as stop_if_asked:
        database = settings.load_database()
        print(f"From: {settings.place_of(database)}", flush=True)
        contents = backups.back_up(database, file, stop_if_asked)
    print(f"Saved {describe(contents)} as {file.absolute()}")


def restore(file: Path, *, replace: bool) -> None:
    def announce(old: Contents, saved: Path) -> None:
        print(f"Replacing {describe(old)}, which is saved as {saved.absolute()}", flush=True)

    with _noting_interrupts("restore") as stop_if_asked:
        database = settings.load_database()
        print(f"Into: {settings.place_of(database)}", flush=True)
        contents = backups.restore(
            file, database, replace=replace, on_saved=announce, stop_if_asked=stop_if_asked
        )
    print(f"Restored {describe(contents)}")


@contextmanager
def _noting_interrupts(command: str) -> Iterator[Callable[[], None]]:
    """A signal is only noted, since Python drops what is raised inside a weakref's callback. One
    that comes after the last check is too late: the command finishes, and says so."""
    received: list[float] = []

    def note(number: int, _: object) -> None:
        received.append(time.monotonic())
        if received[-1] - received[0] > STUCK_SECONDS:  # as on a stalled database
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)  # the copy is one transaction, so this is safe

    def stop_if_asked() -> None:
        if received:
            raise CopyError(f"The {command} was interrupted, and changed nothing.")

    for number in _INTERRUPTS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as `nohup` leaves SIGHUP
            signal.signal(number, note)
    try:
        yield stop_if_asked
    finally:
        for number in _INTERRUPTS:
            signal.signal(number, signal.SIG_IGN)  # a handler would not last through the exit
