"""Backups and restores, between both engines and in every format."""

import errno
import os
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

import pytest
from sqlalchemy import URL, MetaData, event
from sqlalchemy.engine import Engine
from sqlalchemy.exc import OperationalError

from bot.model.actor import Actor
from bot.store import backups, files, games, races, servers, shares
from bot.store.backups import CopyError, LostCommitError
from bot.store.database import Database
from bot.store.engines import UnusableError
from hanoi_core import read_moves
from tests.bot.people import ANN, BOB
from tests.bot.store.steps import invite, join, post_card, solve_daily, start
from tests.bot.store.test_hosts import connected, pooled
from tests.bot.store.test_schema import DUMPS
from tests.bot.store.test_schema import restore as load_dump
from tests.loopback.server import PATIENCE_SECONDS


@pytest.fixture(params=["to sqlite", "to postgres"])
def target(request, tmp_path):
    if request.param == "to postgres":
        return request.getfixturevalue("postgres_server").new_database()
    return URL.create("sqlite", database=str(tmp_path / "new" / "target.db"))


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "a 100% copy?.db"


@pytest.fixture
def backup(tmp_path, file):
    load_dump(old := URL.create("sqlite", database=str(tmp_path / "old.db")), DUMPS[-2])
    backups.back_up(old, file)
    return file


def restore(file, url, replace=False):
    """The files in which it saved what it replaced."""
    saved = []
    backups.restore(file, url, replace=replace, on_saved=lambda old, path: saved.append(path))
    return saved


def at(file):
    return URL.create("sqlite", database=str(file))


def rows_of(url):
    with connected(url) as connection:
        (found := MetaData()).reflect(connection)
        return {
            name: sorted(
                repr(sorted(row._asdict().items())) for row in connection.execute(t.select())
            )
            for name, t in found.tables.items()
        }


async def play_a_little(url):
    """Something in every table. Returns a game that is under way."""
    with closing(Database(url)) as database:
        await database.run(servers.change, ANN, zone="+05:30", channel=ANN.channel)
        await solve_daily(database, BOB._replace(name="Zoë 三 👩‍💻 '\"\\"))
        await join(database, ANN, race := await invite(database))
        await post_card(database, ANN, race)
        await database.run(shares.claim, ANN, "a result")
        game = await start(database)
        await database.run(games.hint, ANN, game.id)
        return await database.run(games.play, ANN, game.id, read_moves("AB"))


async def test_every_pair_of_engines_gets_every_row_and_plays_on(any_url, target, file):
    game = await play_a_little(any_url)
    before = rows_of(any_url)
    backups.back_up(any_url, file)
    restore(file, target)
    assert rows_of(target) == rows_of(any_url) == before
    assert [name for name, rows in before.items() if not rows] == ["interactions"]
    assert (stat.S_IMODE(file.stat().st_mode), [*file.parent.iterdir()]) == (0o600, [file])
    with closing(Database(target)) as database:
        assert not (await database.run(games.play, ANN, game.id, read_moves("AC BC"))).is_open


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_a_host_can_go_back_to_any_format_after_an_upgrade(any_url, dump, file):
    load_dump(any_url, dump)
    before = rows_of(any_url)
    assert backups.back_up(any_url, file).format == dump.stem
    assert rows_of(any_url) == before
    await play_a_little(any_url)
    upgraded = rows_of(any_url)
    [saved] = restore(file, any_url, replace=True)
    assert (rows_of(any_url), rows_of(at(saved))) == (before, upgraded)
    with closing(Database(any_url)) as database:
        player = Actor(2, 100, datetime(2026, 3, 2, 13, tzinfo=UTC), server=10)
        assert (await database.run(races.join_daily, player, 98)).id == 22


async def test_a_backup_is_one_moment_while_people_play(any_url, file):
    game = await play_a_little(any_url)
    before = rows_of(any_url)

    def move_before_turns_are_read(connection, cursor, statement, *_):
        if statement.startswith("SELECT turns.") and not moved:
            moved.append(True)
            with connected(any_url) as other:
                games.play(other, ANN, game.id, read_moves("AC"))

    moved = []
    event.listen(Engine, "before_cursor_execute", move_before_turns_are_read)
    try:
        backups.back_up(any_url, file)
    finally:
        event.remove(Engine, "before_cursor_execute", move_before_turns_are_read)
    assert rows_of(at(file)) == before != rows_of(any_url)


async def test_both_work_through_a_pooler_and_leave_it_as_it_was(
    postgres_server, postgres_url, file
):
    with pooled(postgres_server, postgres_url) as url:
        game = await play_a_little(url)
        with closing(Database(url)) as database:
            backups.back_up(url, file)
            await database.run(games.play, ANN, game.id, read_moves("AC"))
        restore(file, url, replace=True)
        with closing(Database(url)) as database:
            assert await database.run(games.load, ANN, game.id) == game


@pytest.mark.parametrize("is_migrated", [False, True])
def test_a_missing_or_empty_database_is_an_error_and_is_not_created(any_url, file, is_migrated):
    if is_migrated:
        Database(any_url).close()
    with pytest.raises(CopyError, match=r"no such file|is empty"):
        backups.back_up(any_url, file)
    assert not [*file.parent.iterdir()]
    assert Path(any_url.database).exists() == (is_migrated and any_url.drivername == "sqlite")


async def test_a_backup_never_overwrites_a_file(sqlite_url, file):
    await play_a_little(sqlite_url)
    file.write_text("last week's")
    with pytest.raises(CopyError, match="already exists"):
        backups.back_up(sqlite_url, file)
    assert file.read_text() == "last week's"


async def test_a_role_that_cannot_see_the_rows_gets_an_error_and_no_backup(postgres_url, file):
    await play_a_little(postgres_url)
    with connected(postgres_url) as admin:
        admin.exec_driver_sql("CREATE ROLE reader LOGIN IN ROLE pg_read_all_data")
    with pytest.raises(CopyError, match="row-level security"):
        backups.back_up(postgres_url.set(username="reader"), file)


def test_restored_tables_have_row_level_security_in_any_format(sqlite_url, postgres_url, file):
    load_dump(sqlite_url, DUMPS[0])
    backups.back_up(sqlite_url, file)
    restore(file, postgres_url)
    with connected(postgres_url) as connection:
        guarded = connection.exec_driver_sql("SELECT relname FROM pg_class WHERE relrowsecurity")
        assert set(guarded.scalars()) == set(rows_of(postgres_url))


async def test_only_replace_deletes_data_and_a_bot_that_only_started_has_none(any_url, backup):
    Database(any_url).close()
    assert restore(backup, any_url) == []
    before = rows_of(any_url)
    with pytest.raises(CopyError, match=r"already holds .*games: .*--replace"):
        restore(backup, any_url)
    assert rows_of(any_url) == before


async def test_a_restore_is_refused_while_a_bot_runs(any_url, backup):
    with closing(Database(any_url)) as database:
        game = await start(database)
        with pytest.raises(CopyError, match="Stop that first"):
            restore(backup, any_url, replace=True)
        assert await database.run(games.load, ANN, game.id) == game


def in_sql(script):
    def damage(file):
        with closing(sqlite3.connect(file)) as raw:
            raw.executescript(script)

    return damage


DAMAGE = {
    "missing": Path.unlink,
    "empty": lambda file: file.write_bytes(b""),
    "of pg_dump": lambda file: file.write_bytes(b"PGDMP" * 999),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-4096]),
    "a page of zeros": lambda file: file.write_bytes(file.read_bytes()[:-4096] + bytes(4096)),
    "a table short": in_sql("DROP TABLE names"),
    "rows short": in_sql("DELETE FROM games"),
    "no version": in_sql("DELETE FROM alembic_version"),
    "newer": in_sql("UPDATE alembic_version SET version_num = '9999'"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_what_is_not_a_whole_backup_is_refused_before_anything_is_touched(
    backup, sqlite_url, damage
):
    damage(backup)
    with pytest.raises(CopyError, match=r"Cannot restore .*copy"):
        restore(backup, sqlite_url, replace=True)
    assert not Path(sqlite_url.database).exists()


async def test_a_restore_that_fails_half_way_changes_nothing(any_url, backup):
    await play_a_little(any_url)
    before = rows_of(any_url)
    in_sql("UPDATE races SET day = 'soon' WHERE id = 10")(backup)
    with pytest.raises(CopyError):
        restore(backup, any_url, replace=True)
    assert rows_of(any_url) == before


def test_another_applications_table_is_never_replaced(any_url, backup):
    with connected(any_url) as connection:
        connection.exec_driver_sql("CREATE TABLE cards (suit TEXT)")
    with pytest.raises(CopyError, match="another application"):
        restore(backup, any_url, replace=True)
    assert rows_of(any_url) == {"cards": []}


def test_a_damaged_database_is_kept_and_the_way_on_is_given(sqlite_url, backup):
    Path(sqlite_url.database).write_text("damaged " * 999)
    with pytest.raises(CopyError, match="Move it away"):
        restore(backup, sqlite_url, replace=True)


def test_a_backup_made_as_the_manual_of_0_3_0_said_is_taken(sqlite_url, target, file):
    load_dump(sqlite_url, DUMPS[2])
    with (
        closing(sqlite3.connect(sqlite_url.database)) as live,
        closing(sqlite3.connect(file)) as copy,
    ):
        live.execute("PRAGMA journal_mode = WAL")
        live.backup(copy)
    restore(file, target)
    assert rows_of(target) == rows_of(sqlite_url)


async def test_a_replace_beside_an_unseen_bot_loses_no_move_and_can_be_undone(
    postgres_server, postgres_url, file
):
    def try_a_move(old, path):
        saved.append(path)
        with connected(postgres_url) as bot:
            bot.exec_driver_sql("SET lock_timeout = 10")
            with pytest.raises(OperationalError, match="lock"):
                games.play(bot, ANN, game.id, read_moves("BC"))

    saved = []
    with pooled(postgres_server, postgres_url) as url:
        game = await play_a_little(url)
        with closing(Database(url)) as database:
            backups.back_up(url, file)
            newer = await database.run(games.play, ANN, game.id, read_moves("AC"))
            backups.restore(file, url, replace=True, on_saved=try_a_move)
            assert await database.run(games.load, ANN, game.id) == game
            saved += restore(saved[0], url, replace=True)
            assert await database.run(games.load, ANN, game.id) == newer
    assert {*file.parent.iterdir()} == {file, *saved}


async def test_a_replace_that_cannot_save_changes_nothing(any_url, backup, monkeypatch):
    def read_only(**_):
        raise OSError(errno.EROFS, "Read-only file system")

    await play_a_little(any_url)
    before = rows_of(any_url)
    monkeypatch.setattr(files, "mkstemp", read_only)
    with pytest.raises(CopyError, match=r"cannot be saved as .*replaced-.*: Read-only"):
        restore(backup, any_url, replace=True)
    assert rows_of(any_url) == before


async def test_turns_whose_game_was_deleted_by_hand_are_named_at_once(sqlite_url, backup):
    game = await play_a_little(sqlite_url)
    in_sql(f"DELETE FROM hints; DELETE FROM games WHERE id = {game.id}")(sqlite_url.database)
    with pytest.raises(CopyError, match="the table turns has rows that belong to missing rows"):
        backups.back_up(sqlite_url, backup.with_name("new.db"))
    with pytest.raises(CopyError, match=r"table turns.*Move it away"):
        restore(backup, sqlite_url, replace=True)
    assert [*backup.parent.iterdir()] == [backup]


def test_a_commit_whose_answer_is_lost_is_not_said_to_have_changed_nothing(postgres_url, backup):
    def cut_the_connection(connection):
        if connection.dialect.name == "postgresql":
            pid = connection.connection.driver_connection.info.backend_pid
            with closing(connection.engine.raw_connection()) as other:
                other.execute(f"SELECT pg_terminate_backend({pid}, 100000)")

    event.listen(Engine, "commit", cut_the_connection)
    try:
        with pytest.raises(LostCommitError, match="either its old data or the backup"):
            restore(backup, postgres_url)
    finally:
        event.remove(Engine, "commit", cut_the_connection)


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="needs root")
def test_what_root_makes_belongs_to_the_owner_of_its_folder(tmp_path, backup):
    (data := tmp_path / "data").mkdir()
    os.chown(data, 10001, 10002)
    url = at(data / "new" / "folders" / "hanoi.db")
    restore(backup, url)
    backups.back_up(url, data / "copy.db")
    restore(data / "copy.db", url, replace=True)
    owners = [(path.stat().st_uid, path.stat().st_gid) for path in data.rglob("*")]
    assert owners == [(10001, 10002)] * 5


@pytest.mark.parametrize("was_full", [False, True])
async def test_a_backup_that_starts_during_a_restore_waits_and_copies(
    postgres_url, backup, was_full
):
    def start_a_backup():
        with connected(postgres_url) as other:
            is_locked = other.exec_driver_sql(
                "SELECT 1 FROM pg_locks JOIN pg_database ON database = pg_database.oid "
                "WHERE locktype = 'advisory' AND datname = current_database()"
            ).first()
        if is_locked and not started:
            started.append(threads.submit(backups.back_up, postgres_url, new, is_waiting.set))
            assert is_waiting.wait(PATIENCE_SECONDS)

    if was_full:
        await play_a_little(postgres_url)
    new, started, is_waiting = backup.with_name("new.db"), [], Event()
    with ThreadPoolExecutor() as threads:
        backups.restore(
            backup, postgres_url, replace=True, on_saved=print, stop_if_asked=start_a_backup
        )
        started[0].result()
    assert rows_of(at(new)) == rows_of(at(backup))


@pytest.mark.parametrize("link_to", ["data/hanoi.db", "data/gone/hanoi.db"])
def test_a_link_to_a_file_that_is_gone_is_restored_as_that_file(tmp_path, backup, link_to):
    (data := tmp_path / "data").mkdir()
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        os.chown(data, 10001, 10002)
    (link := tmp_path / "link.db").symlink_to(link_to)
    restore(backup, at(link))
    made = (tmp_path / link_to).stat()
    assert (stat.S_IMODE(made.st_mode), made.st_uid) == (0o600, data.stat().st_uid)
    assert rows_of(at(link)) == rows_of(at(backup))


async def test_a_file_that_takes_the_backups_name_meanwhile_is_kept(sqlite_url, file):
    await play_a_little(sqlite_url)
    with pytest.raises(CopyError, match="exists"):
        backups.back_up(sqlite_url, file, lambda: file.write_text("another backup"))
    assert ([*file.parent.iterdir()], file.read_text()) == ([file], "another backup")


@pytest.mark.parametrize("table", ["turns", "names", "alembic_version"])
async def test_a_database_that_has_lost_a_table_is_called_damaged(any_url, backup, table):
    await play_a_little(any_url)
    with connected(any_url) as connection:
        connection.exec_driver_sql(f"DROP TABLE {table}")
    before, damaged = rows_of(any_url), f"it is damaged, as the table {table} is missing"
    with pytest.raises(UnusableError, match=damaged):
        Database(any_url)
    with pytest.raises(CopyError, match=damaged):
        backups.back_up(any_url, backup.with_name("new.db"))
    way_on = "Move it away" if any_url.drivername == "sqlite" else "Create a new database"
    with pytest.raises(CopyError, match=f"{damaged}. {way_on}"):
        restore(backup, any_url, replace=True)
    assert rows_of(any_url) == before
