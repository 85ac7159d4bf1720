"""The `hanoi-bot` program."""

import argparse
import asyncio
import logging
import sys
from contextlib import closing, suppress
from importlib.util import find_spec

from bot import logs, settings
from bot.client import Client
from bot.settings import Settings, SettingsError
from bot.store.database import Database

EXIT_SETTINGS = 78  # EX_CONFIG in sysexits.h


def main() -> int:
    args = _parser().parse_args()
    logs.configure(logging.INFO)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_demo(args.browser) if args.demo else _serve(settings.load()))
    except SettingsError as error:
        print(error, file=sys.stderr)
        return EXIT_SETTINGS
    return 0


async def _serve(settings: Settings) -> None:
    with closing(Database(settings.database)) as database:
        print(f"Data: {settings.database.database}", flush=True)
        async with Client(database) as client:
            await client.login(settings.token)
            print(f"Invite: {client.invite_link}", flush=True)
            await client.connect()


async def _demo(open_browser: bool) -> None:
    if not find_spec("simcord"):
        raise SettingsError('The demo needs the extra "demo": pip install ".[demo]"')
    from bot import demo

    await demo.run(open_browser=open_browser)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hanoi-bot", description="Run the Tower of Hanoi bot with the settings in .env."
    )
    demo = parser.add_subparsers(dest="demo", metavar="[demo]").add_parser(
        "demo", prog="hanoi-bot demo", help="run it against a simulated Discord, with no token"
    )
    demo.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the address"
    )
    return parser


if __name__ == "__main__":
    sys.exit(main())
