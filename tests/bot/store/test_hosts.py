"""Databases as people really have them: hosted, shared, or on a small machine."""

import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import URL, create_engine, inspect

from bot.store import games, names
from bot.store.database import Database
from bot.store.engines import UnusableError
from bot.store.tables import metadata
from hanoi_core import read_moves
from tests import postgres
from tests.bot.store.test_queries import ANN, BOB, new_game

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and users")


@contextmanager
def connected(url):
    engine = create_engine(url.set(drivername=url.drivername.replace("gresql", "gresql+psycopg")))
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def pooled(server, url):
    if not postgres.find_pooler():
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)("needs PgBouncer")
    return server.pooler(url)


async def test_a_transaction_pooler_works_and_keeps_nothing_of_ours(postgres_server, postgres_url):
    async def play(database, actor):
        game = await database.run(games.start, actor, new_game(actor))
        for moves in ["AB", "BA"] * 15:
            game = await database.run(games.play, actor, game.id, read_moves(moves))
        return game.moves

    with pooled(postgres_server, postgres_url) as url:
        with closing(Database(url)) as database:
            players = [play(database, ANN._replace(channel=n)) for n in range(8)]
            assert await asyncio.gather(*players) == [30] * 8
        with connected(url) as one, connected(url) as other:
            for connection in one, other:
                left = (
                    "SELECT current_setting('lock_timeout'), count(*) FROM pg_prepared_statements"
                )
                assert connection.exec_driver_sql(left).one() == ("0", 0)


async def test_a_role_with_default_grants_reads_no_row(postgres_url):
    with connected(postgres_url) as admin:
        admin.exec_driver_sql("CREATE ROLE api")
        admin.exec_driver_sql("ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO api")
    with closing(Database(postgres_url)) as database:
        await database.run(games.start, ANN, new_game())
    with connected(postgres_url) as connection:
        guarded = connection.exec_driver_sql("SELECT relname FROM pg_class WHERE relrowsecurity")
        assert set(guarded.scalars()) == {*metadata.tables, "alembic_version"}
        count = "SELECT count(*) FROM names"
        assert connection.exec_driver_sql(count).scalar() == 1
        connection.exec_driver_sql("SET LOCAL ROLE api")
        assert connection.exec_driver_sql(count).scalar() == 0


async def test_sql_ascii_holds_any_name_and_latin1_is_refused(postgres_server):
    with closing(Database(postgres_server.new_database("SQL_ASCII"))) as database:
        await database.run(games.start, ANN._replace(name="Аня 🩷"), new_game())
        assert (await database.run(names.of, BOB, [ANN.id]))[ANN.id] == "Аня 🩷"
    latin = postgres_server.new_database("LATIN1")
    with pytest.raises(UnusableError, match="encoding is LATIN1"):
        Database(latin)
    with connected(latin) as connection:
        assert inspect(connection).get_table_names() == []


@pytest.mark.parametrize(
    "theirs",
    [
        "CREATE TABLE alembic_version AS SELECT 'a1b2c3' AS version_num",
        "CREATE TABLE alembic_version AS SELECT '0002' AS version_num",
        "CREATE TABLE games (title TEXT)",
    ],
)
def test_another_applications_database_is_named_and_left_alone(any_url, theirs):
    with connected(any_url) as connection:
        connection.exec_driver_sql(theirs)
    with pytest.raises(UnusableError, match="another application"):
        Database(any_url)
    with connected(any_url) as connection:
        assert inspect(connection).get_table_names() == [theirs.split()[2]]


@on_linux
def test_a_file_that_cannot_be_written_is_refused():
    with TemporaryDirectory() as folder:
        url, user = URL.create("sqlite", database=f"{folder}/hanoi.db"), os.geteuid()
        Database(url).close()
        Path(folder).chmod(0o777)
        Path(url.database).chmod(0o444)
        os.seteuid(user or 65534)  # root can write anything
        try:
            with pytest.raises(UnusableError, match="readonly"):
                Database(url)
        finally:
            os.seteuid(user)


OPEN_WITHIN_A_LIMIT = """
import resource, sys
from pathlib import Path
from sqlalchemy import URL
from bot.store.database import Database

file, limit, mebibytes = sys.argv[1:]
in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
most = (int(mebibytes) << 20) + (in_use if limit == "RLIMIT_AS" else 0)
resource.setrlimit(getattr(resource, limit), (most, most))
database = Database(URL.create("sqlite", database=file))
print(Path(file + "-wal").stat().st_size)
"""


@on_linux
@pytest.mark.parametrize(("limit", "is_rewritten"), [("RLIMIT_AS", True), ("RLIMIT_FSIZE", False)])
def test_a_rewrite_needs_little_memory_and_gives_back_its_disk(sqlite_url, limit, is_rewritten):
    """The file has 60 MiB, and the process may use 30 more of memory, or of one file."""
    Database(sqlite_url).close()
    with closing(sqlite3.connect(sqlite_url.database)) as raw:
        raw.executemany("INSERT INTO names VALUES (?, 1, hex(zeroblob(1 << 19)))", zip(range(60)))
        raw.executescript("PRAGMA user_version = 1")
    command = [sys.executable, "-c", OPEN_WITHIN_A_LIMIT, sqlite_url.database, limit, "30"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert int(done.stdout) < 1 << 16
    assert ("until the next start" not in done.stderr) == is_rewritten
    with closing(sqlite3.connect(sqlite_url.database)) as raw:
        assert raw.execute("PRAGMA user_version").fetchone() == (not is_rewritten,)
