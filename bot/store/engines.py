"""What differs between SQLite and PostgreSQL."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select

WAIT_SECONDS = 10  # for a lock or a connection: longer than any stall that we ride out


class SQLite:
    threads = 1  # it takes one writer at a time anyway

    def engine(self, url: URL) -> Engine:
        Path(str(url.database)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS})

        @event.listens_for(engine, "connect")
        def configure(connection: sqlite3.Connection, _: object) -> None:
            connection.isolation_level = None
            for pragma in "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON":
                connection.execute(f"PRAGMA {pragma}")

        @event.listens_for(engine, "begin")
        def lock_at_once(connection: Connection) -> None:
            # After a plain BEGIN, a write that meets another process fails instead of waiting.
            connection.exec_driver_sql("BEGIN IMMEDIATE")

        return engine

    def lock_schema(self, connection: Connection) -> None:
        """Every transaction already holds the write lock."""

    def adopt(self, engine: Engine) -> None:
        """Switch to a write-ahead log. This changes the file, so it waits until the file is known
        to be ours. SQLite does not wait for the lock that it needs, so we do."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            try:
                _pragma(engine, "journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    def scrub(self, engine: Engine) -> bool:
        """Empty the write-ahead log, where deleted rows would linger. False if a reader, such as a
        backup, is in the way: waiting for it here would hold up every game."""
        _pragma(engine, "busy_timeout = 0")
        try:
            return not _pragma(engine, "wal_checkpoint(TRUNCATE)")
        finally:
            _pragma(engine, f"busy_timeout = {WAIT_SECONDS * 1000}")


class PostgreSQL:
    threads = 4

    _SCHEMA_LOCK = int.from_bytes(b"hanoi")

    def engine(self, url: URL) -> Engine:
        timeouts = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": WAIT_SECONDS * 1000}
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_size=self.threads,
            pool_pre_ping=True,
            connect_args={key: value for key, value in timeouts.items() if key not in url.query},
        )

        @event.listens_for(engine, "connect")
        def configure(connection: Any, _: object) -> None:
            connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
            connection.commit()

        return engine

    def lock_schema(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(self._SCHEMA_LOCK)))

    def adopt(self, engine: Engine) -> None:
        """Nothing to set."""

    def scrub(self, engine: Engine) -> bool:
        return True  # autovacuum does this in its own time


def _pragma(engine: Engine, pragma: str) -> object:
    """Its first value. It runs outside any transaction, as these need."""
    with closing(engine.raw_connection()) as connection:
        return connection.cursor().execute(f"PRAGMA {pragma}").fetchall()[0][0]
