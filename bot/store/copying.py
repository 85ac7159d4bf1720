"""The transactions of a backup or a restore, on each kind of database."""

import sqlite3
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from bot.store import files
from bot.store.engines import (
    WAIT_SECONDS,
    DamagedError,
    PostgreSQL,
    UnusableError,
    existing_tables,
    sqlite_error_name,
)

PAUSE_SECONDS = 0.2  # between looks at whether a restore has ended

_BOT_IS_RUNNING = "a bot or another program is using it. Stop that first"

StopIfAsked = Callable[[], object]
"""Raises if the copy should stop. It is called between batches, and last before the commit."""


class OnSQLite:
    if_damaged = "Move it away, with its -wal and -shm files, and restore again"

    @contextmanager
    def snapshot(
        self, url: URL, tables: Collection[str], stop_if_asked: StopIfAsked
    ) -> Iterator[Connection]:
        """One moment of the database, for reading only. A missing file is not created."""
        if not (file := Path(str(url.database))).is_file():
            raise UnusableError("there is no such file")
        # Opening it read-only would leave a log behind it.
        with _transaction(file.absolute(), "PRAGMA query_only = ON; BEGIN") as connection:
            yield connection

    @contextmanager
    def writing_new(self, file: Path | str) -> Iterator[Connection]:
        """For a file that is thrown away if anything fails, and so needs no journal."""
        with _transaction(file, "PRAGMA journal_mode = OFF; BEGIN") as connection:
            yield connection

    @contextmanager
    def writing_alone(self, url: URL, tables: Collection[str]) -> Iterator[Connection]:
        """A running bot keeps its file open, and then this lock is refused."""
        file = Path(str(url.database)).resolve()  # it may be a link to a file that is gone
        files.create_if_missing(file)
        begin = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA secure_delete = ON; BEGIN EXCLUSIVE"
        try:
            with _transaction(file, begin, wait_seconds=1) as connection:
                yield connection
        except (DBAPIError, sqlite3.Error) as error:
            if (name := sqlite_error_name(error)).startswith("SQLITE_BUSY"):
                raise UnusableError(_BOT_IS_RUNNING) from None
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise DamagedError("it is damaged") from None
            raise

    def hide_rows(self, connection: Connection, tables: Iterable[str]) -> None:
        """The file's permissions do that."""


class OnPostgreSQL:
    if_damaged = "Create a new database, set DATABASE_URL to it, and restore again"

    @contextmanager
    def snapshot(
        self, url: URL, tables: Collection[str], stop_if_asked: StopIfAsked
    ) -> Iterator[Connection]:
        """One moment of the database, for reading only. Rows that this role may not see are an
        error, and no migration can change these tables meanwhile.

        The first query fixes that moment, and would see nothing in tables that a restore makes
        later. So the waiting is done in a transaction of its own, and the locks come first.
        """
        with self._copying(url) as connection:
            no_restore = select(func.pg_try_advisory_xact_lock_shared(PostgreSQL.SCHEMA_LOCK))
            while not connection.scalar(no_restore):
                stop_if_asked()
                time.sleep(PAUSE_SECONDS)
            existing = existing_tables(connection, tables)
        with self._copying(url) as connection:
            connection.exec_driver_sql(
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; "
                "SET LOCAL row_security = off"
            )
            self._lock(connection, existing, "ACCESS SHARE")
            yield connection

    @contextmanager
    def writing_alone(self, url: URL, tables: Collection[str]) -> Iterator[Connection]:
        """A bot may be running unseen, as behind a pooler. The locks keep it from making a move
        between the saving of the old data and its deletion."""
        with self._copying(url) as connection:
            connection.exec_driver_sql("SET LOCAL row_security = off")
            connection.execute(select(func.pg_advisory_xact_lock(PostgreSQL.SCHEMA_LOCK)))
            bots = connection.exec_driver_sql(
                "SELECT pid FROM pg_stat_activity "
                f"WHERE datname = current_database() AND application_name = '{PostgreSQL.BOT}'"
            )
            if bots.first():
                raise UnusableError(_BOT_IS_RUNNING)
            self._lock(connection, existing_tables(connection, tables), "ACCESS EXCLUSIVE")
            yield connection

    def hide_rows(self, connection: Connection, tables: Iterable[str]) -> None:
        """From every role but their owner. Early formats did not do that."""
        for table in tables:
            connection.exec_driver_sql(f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")

    def _lock(self, connection: Connection, tables: Collection[str], mode: str) -> None:
        for table in sorted(tables):
            connection.exec_driver_sql(f"LOCK TABLE {table} IN {mode} MODE")

    @contextmanager
    def _copying(self, url: URL) -> Iterator[Connection]:
        engine = PostgreSQL().engine(url, name=f"{PostgreSQL.BOT} copy")
        try:
            with engine.begin() as connection:
                connection.exec_driver_sql(
                    f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'; SET LOCAL statement_timeout = 0"
                )
                yield connection
        finally:
            engine.dispose()


def on(url: URL) -> OnSQLite | OnPostgreSQL:
    return OnSQLite() if url.get_backend_name() == "sqlite" else OnPostgreSQL()


@contextmanager
def _transaction(
    file: Path | str, begin: str, wait_seconds: int = WAIT_SECONDS
) -> Iterator[Connection]:
    """On a SQLite connection of its own. By its path, since SQLite takes no URI with a host."""

    def connect() -> sqlite3.Connection:
        return sqlite3.connect(file, wait_seconds, isolation_level=None)

    with create_engine(
        "sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True
    ).begin() as connection:
        for statement in begin.split("; "):
            connection.exec_driver_sql(statement).close()
        yield connection
