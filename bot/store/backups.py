"""Copying all the data between a database and a SQLite file, in the format that it has.

A backup and a restore are the same copy. The target's tables are built by the migrations of the
source's format, and filled from one snapshot of the source, in one transaction.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, MetaData, func, select
from sqlalchemy.exc import DBAPIError, OperationalError

from bot.store import copying, files, formats, tables
from bot.store.copying import StopIfAsked
from bot.store.engines import (
    NO_DRIVER,
    DamagedError,
    SQLite,
    UnusableError,
    cause_of,
    existing_tables,
    kind_of,
)

BATCH_ROWS = 2_000

_OUR_TABLES = {*tables.metadata.tables, formats.VERSION_TABLE}  # no format has dropped one
_NOT_DATA = {formats.VERSION_TABLE, tables.interactions.name}


class CopyError(Exception):
    """Nothing was changed. The message says why."""


class LostCommitError(Exception):
    """It is not known whether the restore was made."""


class Contents(NamedTuple):
    format: str | None
    rows: dict[str, int]
    """By table, for those that hold any data."""
    last_played: datetime | None


def back_up(url: URL, file: Path, stop_if_asked: StopIfAsked = lambda: None) -> Contents:
    """The file gets its name only once it is whole."""
    if os.path.lexists(file):
        raise CopyError(f"{file} already exists. Choose another name.")
    with (
        _reading(url, "Cannot back up the database", stop_if_asked) as (source, contents),
        _errors(f"Cannot copy the database to {file}"),
        files.new_file(file) as partial,
    ):
        _write_backup(source, partial, contents, stop_if_asked)
        stop_if_asked()
    return contents


def restore(
    file: Path,
    url: URL,
    *,
    replace: bool,
    on_saved: Callable[[Contents, Path], None],
    stop_if_asked: StopIfAsked = lambda: None,
) -> Contents:
    """`on_saved` is told what the database holds and where that was saved, before it is deleted."""
    kind, into = kind_of(url), copying.on(url)
    if isinstance(kind, SQLite) and file.resolve() == Path(str(url.database)).resolve():
        raise CopyError(f"{file} is the bot's own database, and not a backup of it.")
    backup = URL.create("sqlite", database=str(file))
    with _reading(backup, f"Cannot restore {file}", stop_if_asked) as (source, contents):
        _check_is_whole(source)
        with copying.OnSQLite().writing_new(":memory:") as model:
            _build_like(source, model, contents)
        with _errors_of_restoring(into.if_damaged), into.writing_alone(url, _OUR_TABLES) as target:
            if (old := _contents(target)).rows:
                if not replace:
                    raise CopyError(
                        f"The database already holds {describe(old)}. "
                        "To save that and restore the backup in its place, add --replace."
                    )
                on_saved(old, _save_beside(file, target, old, stop_if_asked))
            _tables(target).drop_all(target)
            _copy(source, target, contents, stop_if_asked)
            into.hide_rows(target, _tables(target).tables)
            kind.check_usable(target)
            stop_if_asked()
        return contents


def describe(contents: Contents) -> str:
    counts = ", ".join(f"{name}: {rows:,}" for name, rows in contents.rows.items())
    played = contents.last_played and f"; last played {contents.last_played:%Y-%m-%d %H:%M} UTC"
    return f"format {contents.format} ({counts}{played or ''})"


@contextmanager
def _reading(
    url: URL, failure: str, stop_if_asked: StopIfAsked
) -> Iterator[tuple[Connection, Contents]]:
    """One consistent moment of a database that holds something."""
    with _errors(failure), copying.on(url).snapshot(url, _OUR_TABLES, stop_if_asked) as connection:
        if not (contents := _contents(connection)).rows:
            raise UnusableError("it is empty")
        yield connection, contents


def _contents(connection: Connection) -> Contents:
    version, found = formats.format_of(connection), _tables(connection).tables
    if not version:
        if found.keys() - {formats.VERSION_TABLE}:
            raise UnusableError("it has tables of another application that the bot's would replace")
        return Contents(None, {}, None)
    counts = {
        name: connection.execute(select(func.count()).select_from(table)).scalar_one()
        for name, table in sorted(found.items())
        if name not in _NOT_DATA
    }
    played = connection.scalar(select(func.max(found["games"].c.active_at)))
    last_played = played and tables.EPOCH + timedelta(milliseconds=played)
    return Contents(version, {name: n for name, n in counts.items() if n}, last_played)


def _save_beside(
    backup: Path, database: Connection, contents: Contents, stop_if_asked: StopIfAsked
) -> Path:
    stem = f"replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    names = chain([f"{stem}.db"], (f"{stem}-{n}.db" for n in count(2)))
    file = next(path for path in map(backup.with_name, names) if not os.path.lexists(path))
    try:
        with files.new_file(file) as partial:
            _write_backup(database, partial, contents, stop_if_asked)
    except DamagedError:
        raise
    except (OSError, OperationalError, UnusableError) as error:
        cause = error.strerror if isinstance(error, OSError) else cause_of(error)
        raise UnusableError(f"what it holds cannot be saved as {file}: {cause}") from None
    return file


def _write_backup(
    source: Connection, file: Path, contents: Contents, stop_if_asked: StopIfAsked
) -> None:
    with copying.OnSQLite().writing_new(file) as backup:
        _copy(source, backup, contents, stop_if_asked)
        _check_is_whole(backup)


def _check_is_whole(backup: Connection) -> None:
    if backup.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
        raise DamagedError("it is damaged")
    if orphan := backup.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise DamagedError(
            f"it is damaged, as the table {orphan.table} has rows that belong to missing rows of "
            f"{orphan.parent} (`PRAGMA foreign_key_check` lists them)"
        )


def _copy(
    source: Connection, target: Connection, contents: Contents, stop_if_asked: StopIfAsked
) -> None:
    """The version is written last, so that a half-written file is never taken for a backup."""
    stored, built = _build_like(source, target, contents)
    target.execute(built.tables[formats.VERSION_TABLE].delete())
    for table in sorted(built.sorted_tables, key=lambda t: t.name == formats.VERSION_TABLE):
        rows = select(stored.tables[table.name]).execution_options(yield_per=BATCH_ROWS)
        with source.execute(rows) as result:
            for batch in result.partitions():
                stop_if_asked()
                target.execute(table.insert(), [row._asdict() for row in batch])


def _build_like(
    source: Connection, target: Connection, contents: Contents
) -> tuple[MetaData, MetaData]:
    """Give the target the tables of the source's format. Returns the tables of each."""
    assert contents.format
    formats.build(target, contents.format)
    stored, built = _tables(source), _tables(target)
    formats.check_has_tables(source, built.tables)
    if _columns(stored) != _columns(built):
        raise UnusableError(f"its tables are not those of format {contents.format}")
    return stored, built


def _tables(connection: Connection) -> MetaData:
    found = MetaData()
    found.reflect(connection, only=list(existing_tables(connection, _OUR_TABLES)))
    return found


def _columns(found: MetaData) -> dict[str, set[str]]:
    return {name: set(table.c.keys()) for name, table in found.tables.items()}


@contextmanager
def _errors_of_restoring(if_damaged: str) -> Iterator[None]:
    with _errors("Cannot restore into the database"):
        try:
            yield
        except DamagedError as error:
            raise UnusableError(f"{error}. {if_damaged}") from None
        except DBAPIError as error:
            if error.connection_invalidated and error.statement is None:
                raise LostCommitError(
                    "The connection was lost during the commit, so the database holds either its "
                    "old data or the backup. Restore again, with --replace."
                ) from None
            raise


@contextmanager
def _errors(failure: str) -> Iterator[None]:
    try:
        yield
    except ImportError:
        raise CopyError(f"{failure}: {NO_DRIVER}.") from None
    except OSError as error:
        raise CopyError(f"{failure}: {error.strerror}.") from None
    except (UnusableError, DBAPIError, sqlite3.Error, ValueError, TypeError) as error:
        raise CopyError(f"{failure}: {cause_of(error).rstrip('.')}.") from None
