"""Connecting to SQLite and to PostgreSQL."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, inspect, select
from sqlalchemy.exc import DBAPIError, OperationalError

WAIT_SECONDS = 10  # for any query: a longer stall is reported to the user
NO_DRIVER = 'its driver is missing. Give uv `--extra postgres`, or run `pip install ".[postgres]"`'


class UnusableError(Exception):
    """The database cannot be used until someone changes something."""


class DamagedError(UnusableError):
    """It is ours, but not whole."""


class SQLite:
    writers = 1  # it takes one writer at a time anyway

    def engine(self, url: URL) -> Engine:
        Path(str(url.database)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS})

        @event.listens_for(engine, "connect")
        def configure(connection: sqlite3.Connection, _: object) -> None:
            connection.isolation_level = None
            for setting in (
                "synchronous = FULL",
                "foreign_keys = ON",
                "secure_delete = ON",
                "temp_store = MEMORY",  # for savepoints, which are small
            ):
                connection.execute(f"PRAGMA {setting}")

        @event.listens_for(engine, "begin")
        def lock_at_once(connection: Connection) -> None:
            options = connection.get_execution_options()
            if options.get("migrates"):
                # Copying a table drops the old one, which would delete the rows that refer to it.
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                connection.exec_driver_sql("PRAGMA temp_store = FILE")
            # After a plain BEGIN, a write that meets another process fails instead of waiting.
            connection.exec_driver_sql("BEGIN" if options.get("only_reads") else "BEGIN IMMEDIATE")

        return engine

    def lock_schema(self, connection: Connection) -> None:
        """Every transaction already holds the write lock."""

    def check_usable(self, connection: Connection) -> None:
        """SQLite opens a file that it cannot write, and only fails at the first change."""
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")

    def prepare(self, engine: Engine) -> None:
        """Switch to a write-ahead log. This changes the file, so it waits until the file is known
        to be ours. SQLite does not wait for the lock that it needs, so we do."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            try:
                pragma(engine, "journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    def may_retry(self, error: DBAPIError) -> bool:
        return False  # it has waited for its one lock already

    def may_recover(self, error: Exception) -> bool:
        """Whether a later start may work, as after a restore that holds the lock."""
        return sqlite_error_name(error).startswith("SQLITE_BUSY")


class PostgreSQL:
    writers = 4

    BOT = "hanoi-bot"
    SCHEMA_LOCK = int.from_bytes(b"hanoi")
    _LOCKED, _DEADLOCKED = "55P03", "40P01"

    def engine(self, url: URL, name: str = BOT) -> Engine:
        timeouts = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": WAIT_SECONDS * 1000}
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_size=self.writers + 1,
            connect_args={
                **{key: value for key, value in timeouts.items() if key not in url.query},
                "client_encoding": "utf8",
                "prepare_threshold": None,
                "autocommit": True,  # so that the driver leaves BEGIN to `begin` below
            },
        )

        @event.listens_for(engine, "connect")
        def give_our_name(connection: Any, _: object) -> None:
            """So that a restore can tell that a bot is running. A pooler gives another process's
            id, and would keep the name after we have gone."""
            [process] = connection.execute("SELECT pg_backend_pid()").fetchone()
            if process == connection.info.backend_pid:
                connection.execute(f"SET application_name = '{name}'")

        # A pooler may run each transaction on another connection, which other clients use too. So
        # nothing may outlast a transaction: no prepared statement, and no setting.
        @event.listens_for(engine, "begin")
        def begin(connection: Connection) -> None:
            connection.exec_driver_sql(
                "BEGIN; SET LOCAL lock_timeout = '10ms'; "  # `Database` tries again
                f"SET LOCAL statement_timeout = '{WAIT_SECONDS}s'"
            )

        return engine

    def lock_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(self.SCHEMA_LOCK)))

    def check_usable(self, connection: Connection) -> None:
        """SQL_ASCII stores any bytes as they come, so it keeps UTF-8 too."""
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise UnusableError(
                f"its encoding is {encoding}, which cannot hold every name. "
                "Create a database with ENCODING 'UTF8'"
            )

    def prepare(self, engine: Engine) -> None:
        """Nothing to set."""

    def may_retry(self, error: DBAPIError) -> bool:
        """After a locked row, or a connection that had gone stale. Not if it was lost in the
        commit, which may have gone through."""
        is_stale = error.connection_invalidated and error.statement is not None
        return is_stale or getattr(error.orig, "sqlstate", None) in (self._LOCKED, self._DEADLOCKED)

    def may_recover(self, error: Exception) -> bool:
        return isinstance(error, OperationalError)


def kind_of(url: URL) -> SQLite | PostgreSQL:
    return SQLite() if url.get_backend_name() == "sqlite" else PostgreSQL()


def cause_of(error: Exception) -> str:
    """The driver's own first line, without SQL or advice."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def sqlite_error_name(error: Exception) -> str:
    return str(getattr(getattr(error, "orig", error), "sqlite_errorname", ""))


def existing_tables(connection: Connection, names: Iterable[str]) -> set[str]:
    """Those of these tables that the database has."""
    return set(names).intersection(inspect(connection).get_table_names())


def pragma(engine: Engine, name: str) -> object:
    """Its first value."""
    return execute_alone(engine, f"PRAGMA {name}")[0][0]


def execute_alone(engine: Engine, statement: str) -> Sequence[Any]:
    """Outside any transaction, as these statements need."""
    with closing(engine.raw_connection()) as connection:
        cursor = connection.cursor()
        cursor.execute(statement)
        return cursor.fetchall()
