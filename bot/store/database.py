"""Opening the database, and running transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Table
from sqlalchemy.exc import (
    DBAPIError,
    IntegrityError,
    InterfaceError,
    InternalError,
    OperationalError,
)

from bot.store.batches import Batches
from bot.store.engines import PostgreSQL, SQLite

P = ParamSpec("P")
T = TypeVar("T")

SCRUB_TRIES = 60


class UnavailableError(Exception):
    """The database is down, locked or full. It may well recover."""


class UnusableError(Exception):
    """The database cannot be used until someone changes something."""


class Database:
    def __init__(self, url: URL) -> None:
        """Connect, and bring the schema up to date."""
        self._kind = SQLite() if url.get_backend_name() == "sqlite" else PostgreSQL()
        self._threads = ThreadPoolExecutor(self._kind.threads, "database")
        try:
            self._engine = self._kind.engine(url)
            with self._engine.begin() as connection:
                self._kind.lock_schema(connection)
                _migrate(connection)
            self._kind.adopt(self._engine)
        except ImportError:
            raise UnusableError('its driver is missing: pip install ".[postgres]"') from None
        except OSError as error:
            raise UnusableError(f"its folder cannot be written: {error.strerror}") from None
        except (DBAPIError, sqlite3.Error) as error:
            may_recover = isinstance(self._kind, PostgreSQL) and isinstance(error, OperationalError)
            raise (UnavailableError if may_recover else UnusableError)(_cause(error)) from None
        self._batches = Batches(self._engine, self._threads) if self._kind.threads == 1 else None

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query whole or not at all. Once this returns, it is on disk.

        A query may be rolled back and run again, so it must touch nothing but the database.
        """

        def bound(connection: Connection) -> T:
            return query(connection, *args, **kwargs)

        def alone() -> T:
            with self._engine.begin() as connection:
                return bound(connection)

        with _outages():
            return await (self._batches.run(bound) if self._batches else self._in_thread(alone))

    async def scrub(self) -> None:
        """Leave no trace of deleted rows, waiting up to a minute for other readers to finish."""
        with _outages():
            for _ in range(SCRUB_TRIES):
                if await self._in_thread(lambda: self._kind.scrub(self._engine)):
                    return
                await asyncio.sleep(1)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._engine.dispose()

    async def _in_thread(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)


def insert_if_new(connection: Connection, table: Table, row: Mapping[str, object]) -> None:
    """Insert a row unless a unique index has its twin, in a way that every database takes."""
    with suppress(IntegrityError), connection.begin_nested():
        connection.execute(table.insert(), row)


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError, InternalError, sqlite3.OperationalError) as error:
        raise UnavailableError(_cause(error)) from None


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise UnusableError("it was written by a newer version of hanoi-bot, so upgrade this one")
    command.upgrade(config, "head")


def _cause(error: Exception) -> str:
    """The driver's own first line, without SQL or advice."""
    return str(getattr(error, "orig", error)).partition("\n")[0]
