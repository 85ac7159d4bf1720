"""`hanoi-bot backup` and `hanoi-bot restore`."""

from pathlib import Path

from bot import settings
from bot.store import backups
from bot.store.backups import Contents, describe


def back_up(file: Path) -> None:
    database = settings.load_database()
    print(f"From: {settings.place_of(database)}", flush=True)
    contents = backups.back_up(database, file)
    print(f"Saved {describe(contents)} as {file.absolute()}")


def restore(file: Path, *, replace: bool) -> None:
    def announce(old: Contents) -> None:
        print(f"Replacing {describe(old)}", flush=True)

    database = settings.load_database()
    print(f"Into: {settings.place_of(database)}", flush=True)
    contents = backups.restore(file, database, replace=replace, on_replace=announce)
    print(f"Restored {describe(contents)}")
