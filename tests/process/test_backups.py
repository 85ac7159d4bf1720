"""`hanoi-bot backup` and `restore` as a host runs them."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.store import backups
from bot.store.database import Database
from bot.store.tables import names
from tests.bot.store.test_backups import rows_of
from tests.loopback.process import ROOT, SETTINGS, Bot
from tests.process.boards import moves

resource = pytest.importorskip("resource")


SIGNAL_ITSELF = """
import runpy, signal, weakref
from sqlalchemy import Engine, event

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.{at_hangup})

def send():
    # From a weakref's callback, where Python drops any exception.
    weakref.finalize(set(), signal.raise_signal, signal.{name})

batches = []

@event.listens_for(Engine, "after_cursor_execute")
def in_the_middle(connection, cursor, statement, parameters, *_):
    if statement.startswith("INSERT INTO names") and len(parameters) > 100:
        batches.append(connection)
        if len(batches) == {batch}:
            send()

event.listen(Engine, "commit", lambda connection: connection in batches and send())
runpy.run_module("bot", run_name="__main__")
"""


async def launch(folder, url, *args, most_bytes=resource.RLIM_INFINITY, program=("-m", "bot")):
    env = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, *program, *args),
        cwd=folder,
        env=env | {"DATABASE_URL": str(url), "PYTHONPATH": str(ROOT)},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
    )


async def run(*args, **options):
    process = await launch(*args, **options)
    printed = (await process.communicate())[0].decode()
    assert "Traceback" not in printed
    return process.returncode, printed


async def fill(url, players):
    rows = [{"player": n, "place": 1, "name": "x" * 30} for n in range(players)]
    with closing(await asyncio.to_thread(Database, url)) as database:
        await database.run(lambda connection: connection.execute(names.insert(), rows))


async def test_a_host_moves_from_sqlite_to_postgresql_in_mid_game(
    bot, start, sqlite_url, postgres_url, tmp_path, ann
):
    board = await ann.press(await ann.run("play"), "A → B")
    status, printed = await run(tmp_path, sqlite_url, "backup", "copy.db")
    assert (status, printed.startswith(f"From: {sqlite_url.database}\n")) == (0, True)
    assert "games: 1" in printed
    status, printed = await run(tmp_path, sqlite_url, "restore", "copy.db", "--replace")
    assert (status, "Stop that first" in printed) == (1, True)
    await bot.kill()
    assert (await run(tmp_path, postgres_url, "restore", "copy.db"))[0] == 0
    await start(postgres_url)
    assert moves(await ann.press(board, "A → C")) == 2


async def test_a_folder_is_refused_and_a_tilde_is_the_home(sqlite_url, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    await fill(sqlite_url, 3)
    for folder in "~", "backups/":
        assert "is a folder" in (await run(tmp_path, sqlite_url, "backup", folder))[1]
    await run(tmp_path, sqlite_url, "backup", "~/copy.db")
    assert {file.name for file in tmp_path.iterdir()} == {"hanoi.db", "copy.db"}


async def test_a_full_disk_leaves_no_backup_and_an_untouched_database(sqlite_url, tmp_path):
    large, folder = sqlite_url.set(database=str(tmp_path / "large.db")), tmp_path / "backups"
    folder.mkdir()
    await fill(large, 30_000)
    await fill(sqlite_url, 3)
    assert (await run(folder, large, "backup", "copy.db", most_bytes=500_000))[0] == 1
    assert not [*folder.iterdir()]
    before = rows_of(sqlite_url)
    await run(folder, large, "backup", "copy.db")
    restoring = folder, sqlite_url, "restore", "copy.db", "--replace"
    assert (await run(*restoring, most_bytes=500_000))[0] == 1
    assert rows_of(sqlite_url) == before


@pytest.mark.parametrize(
    ("name", "batch", "status", "words"),
    [
        ("SIGKILL", 28, -signal.SIGKILL, "is saved as"),
        ("SIGINT", 2, 1, "changed nothing"),
        ("SIGHUP", 3, 1, "changed nothing"),
        ("SIGINT", None, 0, "Restored"),
    ],
    ids=[
        "killed in the middle",
        "Ctrl-C in the middle",
        "hangup at the end",
        "Ctrl-C in the commit",
    ],
)
async def test_a_restore_that_gets_a_signal_is_whole_or_undone_as_it_says(
    any_url, sqlite_url, tmp_path, name, batch, status, words
):
    """It is killed late, when more was written than SQLite keeps in memory."""
    large = sqlite_url.set(database=str(tmp_path / "large.db"))
    await fill(large, 60_000 if name == "SIGKILL" else 6_000)
    await fill(any_url, 3)
    backups.back_up(large, tmp_path / "copy.db")
    before = rows_of(any_url)
    program = "-c", SIGNAL_ITSELF.format(name=name, batch=batch, at_hangup="SIG_DFL")
    ended, printed = await run(
        tmp_path, any_url, "restore", "copy.db", "--replace", program=program
    )
    assert (ended, words in printed) == (status, True)
    assert rows_of(any_url) == (before if status else rows_of(large))


@pytest.mark.parametrize(
    ("name", "at_hangup", "is_saved"), [("SIGTERM", "SIG_DFL", False), ("SIGHUP", "SIG_IGN", True)]
)
async def test_a_signal_stops_a_backup_unless_it_runs_under_nohup(
    sqlite_url, tmp_path, name, at_hangup, is_saved
):
    await fill(sqlite_url, 6_000)
    program = "-c", SIGNAL_ITSELF.format(name=name, batch=1, at_hangup=at_hangup)
    status, _ = await run(tmp_path, sqlite_url, "backup", "copy.db", program=program)
    copies = [file.name for file in tmp_path.iterdir() if "copy" in file.name]
    assert (status, copies) == ((0, ["copy.db"]) if is_saved else (1, []))


async def test_a_bot_that_starts_during_a_restore_asks_to_be_restarted(
    discord, sqlite_url, tmp_path
):
    await fill(sqlite_url, 3)
    with closing(sqlite3.connect(sqlite_url.database)) as restoring:
        restoring.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        bot = await Bot(discord, tmp_path, DATABASE_URL=str(sqlite_url)).launch()
        assert (await bot.wait(), "locked" in bot.output) == (69, True)


@pytest.mark.parametrize("command", ["backup", "restore"])
async def test_a_password_is_never_printed(tmp_path, command):
    url = "postgresql://me:hunter2@/x?host=/none"
    status, printed = await run(tmp_path, url, command, "copy.db")
    assert (status, "hunter2" in printed) == (1, False)


STALLED = """
import runpy, signal, sqlite3, time

def stall(*_, **__):
    print("stalled", flush=True)
    time.sleep(600)

signal.signal(signal.SIGINT, signal.default_int_handler)
sqlite3.connect = stall
runpy.run_module("bot", run_name="__main__")
"""


async def test_ctrl_c_again_ends_a_backup_that_is_stuck(sqlite_url, tmp_path):
    await fill(sqlite_url, 3)
    process = await launch(tmp_path, sqlite_url, "backup", "copy.db", program=("-c", STALLED))
    await process.stdout.readuntil(b"stalled")
    while process.returncode is None:
        process.send_signal(signal.SIGINT)
        await asyncio.sleep(0.5)
    assert (process.returncode, (await process.stdout.read()).strip()) == (-signal.SIGINT, b"")
