"""Opening the database, and running transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event
from sqlalchemy.exc import IntegrityError

P = ParamSpec("P")
T = TypeVar("T")

LOCK_WAIT_SECONDS = 10

_PRAGMAS = "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"


class Database:
    def __init__(self, url: URL) -> None:
        """Connect, and bring the schema up to date."""
        self._engine = _sqlite(url)
        self._threads = ThreadPoolExecutor(1, "database")
        self._transact(_migrate)

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query in a transaction of its own. Once this returns, it is on disk."""
        return await asyncio.get_running_loop().run_in_executor(
            self._threads, self._transact, lambda connection: query(connection, *args, **kwargs)
        )

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, where deleted rows would otherwise linger."""
        await asyncio.get_running_loop().run_in_executor(self._threads, self._checkpoint)

    def close(self) -> None:
        self._threads.shutdown()
        self._engine.dispose()

    def _transact(self, query: Callable[[Connection], T]) -> T:
        with self._engine.begin() as connection:
            return query(connection)

    def _checkpoint(self) -> None:
        with closing(self._engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def insert_if_new(connection: Connection, table: Table, row: Mapping[str, object]) -> None:
    """Insert a row unless a unique index has its twin, in a way that every database takes."""
    with suppress(IntegrityError), connection.begin_nested():
        connection.execute(table.insert(), row)


def _sqlite(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def lock_at_once(connection: Connection) -> None:
        # After a plain BEGIN, a write that meets another process fails instead of waiting.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    command.upgrade(config, "head")
