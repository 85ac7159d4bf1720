"""What differs between SQLite and PostgreSQL."""

import logging
import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    NullPool,
    create_engine,
    event,
    func,
    inspect,
    select,
)
from sqlalchemy.exc import DBAPIError

log = logging.getLogger(__name__)

WAIT_SECONDS = 10  # for any query: a longer stall is reported to the user
NO_DRIVER = 'its driver is missing. Give uv `--extra postgres`, or run `pip install ".[postgres]"`'
_BOT_IS_RUNNING = "a bot or another program is using it. Stop that first"


class UnusableError(Exception):
    """The database cannot be used until someone changes something."""


class SQLite:
    writers = 1  # it takes one writer at a time anyway

    def engine(self, url: URL) -> Engine:
        Path(str(url.database)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS})

        @event.listens_for(engine, "connect")
        def configure(connection: sqlite3.Connection, _: object) -> None:
            connection.isolation_level = None
            for pragma in (
                "synchronous = FULL",
                "foreign_keys = ON",
                "secure_delete = ON",
                "temp_store = MEMORY",  # for savepoints, which are small
            ):
                connection.execute(f"PRAGMA {pragma}")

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

    @contextmanager
    def snapshot(self, url: URL, tables: Collection[str]) -> Iterator[Connection]:
        """One moment of the database, for reading only. A missing file is not created."""
        if not (file := Path(str(url.database))).is_file():
            raise UnusableError("there is no such file")
        address = f"{file.absolute().as_uri()}?mode=rw"  # `ro` would leave a log behind it
        with _transaction(address, "PRAGMA query_only = ON; BEGIN") as connection:
            yield connection

    @contextmanager
    def writing_new(self, file: Path | str) -> Iterator[Connection]:
        """For a file that is thrown away if anything fails, and so needs no journal."""
        address = file.absolute().as_uri() if isinstance(file, Path) else file
        with _transaction(address, "PRAGMA journal_mode = OFF; BEGIN") as connection:
            yield connection

    @contextmanager
    def writing_alone(self, url: URL) -> Iterator[Connection]:
        """A running bot keeps its file open, and then this lock is refused."""
        file = Path(str(url.database))
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        begin = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA secure_delete = ON; BEGIN EXCLUSIVE"
        try:
            with _transaction(file.absolute().as_uri(), begin, wait_seconds=1) as connection:
                yield connection
        except (DBAPIError, sqlite3.Error) as error:
            name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
            if name.startswith("SQLITE_BUSY"):
                raise UnusableError(_BOT_IS_RUNNING) from None
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise UnusableError(
                    "it is damaged. Move it away, with its -wal and -shm files, and restore again"
                ) from None
            raise

    def hide_rows(self, connection: Connection, tables: Iterable[str]) -> None:
        """The file's permissions do that."""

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
                _pragma(engine, "journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)
        try:
            if _pragma(engine, "user_version"):
                self._rewrite(engine)
        except (sqlite3.Error, MemoryError) as error:
            log.warning("Deleted data stays in the file until the next start: %r", error)

    def may_retry(self, error: DBAPIError) -> bool:
        return False  # it has waited for its one lock already

    def record_deletion(self, connection: Connection) -> None:
        connection.exec_driver_sql("PRAGMA user_version = 1")

    def _rewrite(self, engine: Engine) -> None:
        """`secure_delete` misses the copies of a key that SQLite leaves behind as it moves entries
        between index pages. Only VACUUM removes those, and it would hold up every game.

        It copies the whole file. The copy goes beside it, since /tmp may be held in memory.
        """
        file = Path(str(engine.url.database))
        folder = str(file.parent).replace("'", "''")
        try:
            with closing(sqlite3.connect(file, timeout=WAIT_SECONDS)) as connection:
                connection.execute("PRAGMA temp_store = FILE")
                connection.execute(f"PRAGMA temp_store_directory = '{folder}'")
                try:
                    connection.execute("VACUUM")
                finally:
                    connection.execute("PRAGMA temp_store_directory = ''")
        finally:  # after a failure too, or the log would keep all the space that it has taken
            is_log_empty = self.scrub(engine)
        if is_log_empty:
            _execute(engine, "PRAGMA user_version = 0")

    def scrub(self, engine: Engine) -> bool:
        """Empty the write-ahead log, where deleted rows would linger. False if a reader, such as a
        backup, is in the way: waiting for it here would hold up every game."""
        _pragma(engine, "busy_timeout = 0")
        try:
            return not _pragma(engine, "wal_checkpoint(TRUNCATE)")
        finally:
            _pragma(engine, f"busy_timeout = {WAIT_SECONDS * 1000}")


class PostgreSQL:
    writers = 4

    _BOT = "hanoi-bot"
    _SCHEMA_LOCK = int.from_bytes(b"hanoi")
    _LOCKED, _DEADLOCKED = "55P03", "40P01"

    def engine(self, url: URL, name: str = _BOT) -> Engine:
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

    @contextmanager
    def snapshot(self, url: URL, tables: Collection[str]) -> Iterator[Connection]:
        """One moment of the database, for reading only. Rows that this role may not see are an
        error, and no migration can change these tables meanwhile."""
        with self._copying(url) as connection:
            connection.exec_driver_sql(
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; "
                "SET LOCAL row_security = off"
            )
            for table in set(tables).intersection(inspect(connection).get_table_names()):
                connection.exec_driver_sql(f"LOCK TABLE {table} IN ACCESS SHARE MODE")
            yield connection

    @contextmanager
    def writing_alone(self, url: URL) -> Iterator[Connection]:
        with self._copying(url) as connection:
            connection.exec_driver_sql("SET LOCAL row_security = off")
            connection.execute(select(func.pg_advisory_xact_lock(self._SCHEMA_LOCK)))
            bots = connection.exec_driver_sql(
                "SELECT pid FROM pg_stat_activity "
                f"WHERE datname = current_database() AND application_name = '{self._BOT}'"
            )
            if bots.first():
                raise UnusableError(_BOT_IS_RUNNING)
            yield connection

    def hide_rows(self, connection: Connection, tables: Iterable[str]) -> None:
        """From every role but their owner. Early formats did not do that."""
        for table in tables:
            connection.exec_driver_sql(f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")

    @contextmanager
    def _copying(self, url: URL) -> Iterator[Connection]:
        engine = self.engine(url, name=f"{self._BOT} copy")
        try:
            with engine.begin() as connection:
                connection.exec_driver_sql(
                    f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'; SET LOCAL statement_timeout = 0"
                )
                yield connection
        finally:
            engine.dispose()

    def lock_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(self._SCHEMA_LOCK)))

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

    def record_deletion(self, connection: Connection) -> None:
        """Autovacuum reclaims deleted rows in its own time."""

    def scrub(self, engine: Engine) -> bool:
        return True


def kind_of(url: URL) -> SQLite | PostgreSQL:
    return SQLite() if url.get_backend_name() == "sqlite" else PostgreSQL()


def cause_of(error: Exception) -> str:
    """The driver's own first line, without SQL or advice."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


@contextmanager
def _transaction(
    address: str, begin: str, wait_seconds: int = WAIT_SECONDS
) -> Iterator[Connection]:
    """On a SQLite connection of its own."""

    def connect() -> sqlite3.Connection:
        return sqlite3.connect(address, wait_seconds, isolation_level=None, uri=True)

    with create_engine(
        "sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True
    ).begin() as connection:
        for statement in begin.split("; "):
            connection.exec_driver_sql(statement).close()
        yield connection


def _pragma(engine: Engine, pragma: str) -> object:
    """Its first value."""
    return _execute(engine, f"PRAGMA {pragma}")[0][0]


def _execute(engine: Engine, statement: str) -> Sequence[Any]:
    """Outside any transaction, as these statements need."""
    with closing(engine.raw_connection()) as connection:
        cursor = connection.cursor()
        cursor.execute(statement)
        return cursor.fetchall()
