import sqlite3
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Boolean, MetaData, create_engine, make_url

from bot.model.actor import Actor
from bot.model.game import Status
from bot.store import (
    cards,
    endings,
    formats,
    games,
    names,
    races,
    scores,
    servers,
    shares,
    streaks,
    tables,
)
from bot.store.database import Database
from bot.store.engines import UnusableError
from bot.store.tables import metadata
from hanoi_core import HanoiError, read_moves

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))


def open_and_close(url):
    Database(url).close()


async def test_the_migrations_build_the_tables_that_the_code_expects(database):
    assert (
        await database.run(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
        == []
    )


async def test_processes_that_start_together_migrate_once(any_url):
    with ProcessPoolExecutor(4, get_context("spawn")) as processes:
        list(processes.map(open_and_close, [any_url] * 4))
    with closing(Database(any_url)) as database:
        versions = await database.run(
            lambda c: c.exec_driver_sql("SELECT * FROM alembic_version").all()
        )
    assert len(versions) == 1


async def test_a_newer_database_is_refused(database, any_url):
    await database.run(lambda c: c.exec_driver_sql("UPDATE alembic_version SET version_num = 'z'"))
    with pytest.raises(UnusableError, match="newer version"):
        Database(any_url)


@pytest.mark.parametrize("damage", ["newer", "not a database"])
def test_a_refused_file_is_left_untouched(sqlite_url, damage):
    file = Path(sqlite_url.database)
    if damage == "newer":
        Database(sqlite_url).close()
        with closing(sqlite3.connect(file)) as raw:
            raw.executescript("UPDATE alembic_version SET version_num = 'z'")
    else:
        file.write_text("Dear diary, " * 20)
    before = file.read_bytes()
    with pytest.raises(UnusableError, match=damage):
        Database(sqlite_url)
    assert file.read_bytes() == before


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(UnusableError, match=r"driver.*\[postgres\]"):
        Database(make_url("postgresql:///x?host=/none"))


def restore(url, dump):
    """The dumps are SQLite's. For PostgreSQL, the migrations of that format build its tables."""
    with closing(
        sqlite3.connect(url.database if url.drivername == "sqlite" else ":memory:")
    ) as raw:
        raw.executescript(dump.read_text("utf-8"))
        if url.drivername == "sqlite":
            return
        engine = create_engine(url.set(drivername="postgresql+psycopg"))
        with engine.begin() as connection:
            formats.build(connection, dump.stem)
            (found := MetaData()).reflect(connection)
            for table in found.sorted_tables:
                for row in (
                    raw.execute(f"SELECT * FROM {table.name}")
                    if table.name != "alembic_version"
                    else ()
                ):
                    values = [
                        bool(v) if isinstance(c.type, Boolean) else v
                        for c, v in zip(table.c, row, strict=True)
                    ]
                    connection.execute(table.insert().values(values))
        engine.dispose()


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_a_database_of_every_format_opens_and_plays_on(any_url, dump):
    """A dump must never be edited: every later version has to open it."""
    restore(any_url, dump)
    one, two = (Actor(n, 100, datetime(2026, 3, 2, 13, tzinfo=UTC), server=10) for n in (1, 2))
    with closing(Database(any_url)) as database:
        known = await database.run(names.of, one, [3])
        assert known.get(3) == (None if dump.stem == "0001" else "Zoë 三")
        won, routes, *_ = await database.run(endings.load, one, 1)
        assert (won.status, len(routes)) == (Status.SOLVED, 3)

        game = await database.run(games.in_channel, one)
        game = await database.run(games.undo, two, game.id, game.revision)
        game = await database.run(games.play, one, game.id, read_moves("CB CA BA BC"))
        assert (game.status, game.moves, game.hints) == (Status.SOLVED, 5, 1)

        attempt = await database.run(races.join, two, 10, 99)
        await database.run(games.play, two, attempt.id, read_moves("BC"))
        card = await database.run(scores.card, 10, one.place)
        assert [(row.named, row.first.moves) for row in card.rows] == [([1], 2), ([2], 2)]

        assert await database.run(streaks.of_players, [1, 2], one.now.date()) == {1: 2, 2: 0}
        assert (1, 2, 2) in await database.run(scores.records, one, one.now.date())
        attempt = await database.run(races.join_daily, two, 98)
        assert (attempt.id, attempt.day) == (22, one.now.date())

        if dump.stem >= "0003":
            schedule = await database.run(servers.schedule_of, 10)
            assert (schedule.zone, schedule.channel) == ("Europe/Berlin", 100)
            assert (await database.run(cards.find, 10, 10)).message == 555
            sharer = one._replace(now=datetime(2026, 3, 2, 12, 30, tzinfo=UTC))
            with pytest.raises(HanoiError, match="just shared"):
                await database.run(shares.claim, sharer, "ShareResult:1")


def test_the_newest_format_has_a_dump():
    assert (
        DUMPS[-1].stem
        == ScriptDirectory(str(Path(tables.__file__).with_name("migrations"))).get_current_head()
    )


async def test_cards_of_0_3_0_keep_their_meaning(any_url, tmp_path):
    rows = [(11, "NULL", 3, 0), (12, "NULL", 10, "NULL"), (13, 7, 10, "NULL"), (14, 8, 2, 0)]
    dump = tmp_path / "0003.sql"
    dump.write_text(
        DUMPS[2].read_text("utf-8")
        + "".join(
            f"INSERT INTO cards VALUES(10, {place}, 100, {message}, 'en', 0, {failures}, {due}, 0);"
            for place, message, failures, due in rows
        ),
        "utf-8",
    )
    restore(any_url, dump)
    with closing(Database(any_url)) as database:
        found = [await database.run(cards.find, 10, place) for place, *_ in rows]
    assert [card.state for card in found] == ["waiting", "dropped", "out of reach", "posted"]
    assert [bool(card.due_at) for card in found] == [True, False, False, True]


def test_a_migration_is_logged_once(sqlite_url, caplog):
    caplog.set_level("INFO", "bot")
    restore(sqlite_url, DUMPS[0])
    for _ in range(2):
        open_and_close(sqlite_url)
    assert caplog.messages == [f"Migrating the database from format 0001 to {DUMPS[-1].stem}"]


def test_a_new_database_is_logged_as_new(sqlite_url, caplog):
    caplog.set_level("INFO", "bot")
    for _ in range(2):
        open_and_close(sqlite_url)
    assert caplog.messages == ["Creating a new database"]
