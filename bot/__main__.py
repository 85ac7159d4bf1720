"""The `hanoi-bot` program: arguments, signals and exit statuses."""

import argparse
import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from contextlib import suppress
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path

from bot import backups, locales, logs, service, settings
from bot.service import OutageError
from bot.settings import SettingsError
from bot.store.backups import CopyError, LostCommitError
from hanoi_core import __version__

EXIT_OUTAGE, EXIT_SETTINGS = 69, 78  # EX_UNAVAILABLE and EX_CONFIG in sysexits.h
EXIT_NOT_COPIED = 1
EXIT_WITHIN_SECONDS = 4.5


def main() -> int:
    args = _parser().parse_args()
    if isinstance(sys.stdout, TextIOWrapper):  # a path may have letters that the terminal lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if args.command in ("backup", "restore"):
            return _copy(args)
        work = _demo(args.browser, args.language) if args.command else _bot()
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_until_signalled(work))
    except (SettingsError, OutageError, LostCommitError) as error:
        print(error, file=sys.stderr)
        return EXIT_SETTINGS if isinstance(error, SettingsError) else EXIT_OUTAGE
    return 0


def _copy(args: argparse.Namespace) -> int:
    try:
        if args.command == "backup":
            backups.back_up(args.file)
        else:
            backups.restore(args.file, replace=args.replace)
    except CopyError as error:
        print(error, file=sys.stderr)
        return EXIT_NOT_COPIED
    return 0


async def _bot() -> None:
    chosen = settings.load()
    logs.configure(chosen.log_level, chosen.secrets)
    await service.run(chosen)


async def _demo(open_browser: bool, code: str) -> None:
    if not find_spec("simcord"):
        raise SettingsError('The demo needs the extra "demo": pip install ".[demo]"')
    if not (language := locales.find(code)):
        raise SettingsError(f"--language must be one of {', '.join(locales.NAMES)}.")
    from bot import demo

    logs.configure(logging.WARNING)
    await demo.run(language, open_browser=open_browser)


async def _until_signalled(work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()
            # A thread that waits on a stalled database would hold up the exit. Nothing is lost by
            # leaving it: a move is shown only after its transaction has committed.
            last_resort = threading.Timer(EXIT_WITHIN_SECONDS, os._exit, [0])
            last_resort.daemon = True
            last_resort.start()

    with suppress(NotImplementedError):  # on Windows, asyncio cancels the task at Ctrl-C
        for number in signal.SIGINT, signal.SIGTERM:
            asyncio.get_running_loop().add_signal_handler(number, stop)
    await task


def _file(text: str) -> Path:
    path = os.path.expanduser(text)  # noqa: PTH111  # Path's would raise for an unknown user
    if path.endswith(("/", os.sep)) or Path(path).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is a folder. Give a file, such as backup.db")
    return Path(path)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hanoi-bot", description="Run the Tower of Hanoi bot with the settings in .env."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="[COMMAND]", prog="hanoi-bot")
    backup = commands.add_parser("backup", help="copy the database into a new SQLite file")
    backup.add_argument("file", metavar="FILE", type=_file)
    restore = commands.add_parser("restore", help="put a backup into the database")
    restore.add_argument("file", metavar="FILE", type=_file)
    restore.add_argument(
        "--replace", action="store_true", help="save what the database holds, then delete it"
    )
    demo = commands.add_parser("demo", help="run it against a simulated Discord, with no token")
    demo.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the address"
    )
    demo.add_argument("--language", default="en", help=f"one of {', '.join(locales.NAMES)}")
    return parser


if __name__ == "__main__":
    sys.exit(main())
