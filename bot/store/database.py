"""Opening the database, and running transactions off the event loop, each within a deadline."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, Table
from sqlalchemy.exc import (
    DBAPIError,
    IntegrityError,
    InterfaceError,
    InternalError,
    OperationalError,
)

from bot.store import erasing, formats
from bot.store.batches import Batches, Query
from bot.store.engines import NO_DRIVER, WAIT_SECONDS, UnusableError, cause_of, kind_of

P = ParamSpec("P")
T = TypeVar("T")

FIRST_PAUSE, LONGEST_PAUSE = 0.005, 0.25  # seconds between tries at a locked row
SCRUB_TRIES = 60


class UnavailableError(Exception):
    """The database is down, locked or full. It may well recover."""


class Database:
    """A query is a plain function of a connection. It may be rolled back and run again, so it
    must touch nothing but the database."""

    def __init__(self, url: URL) -> None:
        """Connect, and bring the schema up to date."""
        self._kind = kind_of(url)
        self._writers = ThreadPoolExecutor(self._kind.writers, "database")
        self._reader = ThreadPoolExecutor(1, "reader")
        self._scrubbing: asyncio.Task[None] | None = None
        self.writes = 0
        """How often `run` has ended. While this stands still, this process has changed nothing."""
        try:
            self._engine = self._kind.engine(url)
            self._migrate()
            self._kind.prepare(self._engine)
            erasing.rewrite_after_deletion(self._engine)
        except ImportError:
            raise UnusableError(NO_DRIVER) from None
        except OSError as error:
            raise UnusableError(f"its folder cannot be written: {error.strerror}") from None
        except (DBAPIError, sqlite3.Error) as error:
            may_recover = self._kind.may_recover(error)
            raise (UnavailableError if may_recover else UnusableError)(cause_of(error)) from None
        self._batches = Batches(self._engine, self._writers) if self._kind.writers == 1 else None

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query whole or not at all. Once this returns, it is on disk."""

        def bound(connection: Connection) -> T:
            return query(connection, *args, **kwargs)

        try:
            if batches := self._batches:
                return await self._retry(lambda: batches.run(bound))
            return await self._retry(lambda: _alone(self._engine, self._writers, bound))
        finally:
            self.writes += 1

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query that only reads, and may be slow, beside the moves and not among them."""
        engine = self._engine.execution_options(only_reads=True)
        return await self._retry(
            lambda: _alone(engine, self._reader, lambda c: query(c, *args, **kwargs))
        )

    async def erase(self, query: Query[None]) -> None:
        """Run a query that deletes. The bytes that its rows leave behind are removed later."""

        def delete(connection: Connection) -> None:
            query(connection)
            erasing.record_deletion(connection)

        await self.run(delete)
        if self._scrubbing:
            self._scrubbing.cancel()
        self._scrubbing = asyncio.create_task(self._scrub())

    def close(self) -> None:
        if self._scrubbing:
            self._scrubbing.cancel()
        for threads in self._writers, self._reader:
            threads.shutdown(cancel_futures=True)
        self._engine.dispose()

    def _migrate(self) -> None:
        try:
            with self._engine.execution_options(migrates=True).begin() as connection:
                self._kind.lock_schema(connection)
                formats.migrate(connection)
                self._kind.check_usable(connection)  # if not, the migration is rolled back
        finally:
            self._engine.dispose()  # that connection was set up for migrating

    async def _retry(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """A locked row is waited for here, so that it holds no connection that others need."""
        pause = FIRST_PAUSE
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                while True:
                    try:
                        return await attempt()
                    except DBAPIError as error:
                        if not self._kind.may_retry(error):
                            raise
                    await asyncio.sleep(pause := min(2 * pause, LONGEST_PAUSE))
        except TimeoutError:
            raise UnavailableError(f"it gave no answer in {WAIT_SECONDS} seconds") from None
        except (OperationalError, InterfaceError, InternalError, sqlite3.OperationalError) as error:
            raise UnavailableError(cause_of(error)) from None

    async def _scrub(self) -> None:
        loop = asyncio.get_running_loop()
        with suppress(sqlite3.Error, DBAPIError):  # the next start will see to it
            for _ in range(SCRUB_TRIES):
                if await loop.run_in_executor(self._writers, erasing.scrub, self._engine):
                    return
                await asyncio.sleep(1)


def insert_if_new(connection: Connection, table: Table, row: Mapping[str, object]) -> bool:
    """Insert a row unless a unique index already has it. This works on both databases."""
    with suppress(IntegrityError), connection.begin_nested():
        connection.execute(table.insert(), row)
        return True
    return False


async def _alone(engine: Engine, threads: Executor, query: Query[T]) -> T:
    def transaction() -> T:
        with engine.begin() as connection:
            return query(connection)

    return await asyncio.get_running_loop().run_in_executor(threads, transaction)
