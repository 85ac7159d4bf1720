"""What the host sees."""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
import sys

import pytest

from tests.loopback import TOKEN, Bot
from tests.loopback.process import ROOT
from tests.loopback.server import until


async def failure(bot):
    status = await (await bot.launch()).wait()
    return status, bot.lines[-1]


async def test_it_starts_from_a_dotenv_and_says_where_things_are(discord, tmp_path, ann):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN=Bot {TOKEN}\nLOG_LEVEL=debug\n", "utf-16")
    (below := tmp_path / "below").mkdir()
    bot = await Bot(discord, below, DISCORD_TOKEN="").start()
    await ann.run("check", discs=2, moves="private words")
    assert bot.lines[0].endswith("Creating a new database\n")
    assert bot.lines[1].startswith("Data: ")
    assert bot.lines[2].startswith("Invite: https://discord.com/oauth2/authorize?client_id=")
    assert bot.lines[3].endswith("&scope=applications.commands&integration_type=1\n")
    assert "private words" not in bot.output


async def test_a_folder_may_have_letters_that_the_terminal_lacks(start, tmp_path):
    bot = await start(f"sqlite:///{tmp_path}/Łucja/hanoi.db", PYTHONIOENCODING="cp1252")
    assert bot.lines[1].endswith("/\\u0141ucja/hanoi.db\n")


async def test_sqlite_needs_no_postgresql_driver(start, sqlite_url, tmp_path, ann):
    (tmp_path / "psycopg.py").write_text("raise ImportError")
    await start(sqlite_url, PYTHONPATH=f"{tmp_path}{os.pathsep}{ROOT}")
    assert "Moves: 0" in (await ann.run("play")).text


@pytest.mark.parametrize(
    ("settings", "status", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, 78, "`hanoi-bot demo` needs none"),
        ({"DISCORD_TOKEN": "wrong.hunter2"}, 78, "rejected the bot token"),
        ({"DATABASE_URL": "mysql://me:hunter2@db/x"}, 78, "DATABASE_URL"),
        ({"DATABASE_URL": "sqlite:////dev/null/folder/x.db"}, 78, "folder cannot be written"),
        ({"DATABASE_URL": "postgresql://me:p@hunter2@/x?host=/none"}, 69, "Cannot reach the data"),
    ],
)
async def test_a_failure_is_a_plain_sentence(discord, tmp_path, settings, status, cause):
    bot = Bot(discord, tmp_path, LOG_LEVEL="DEBUG", **settings)
    found, sentence = await failure(bot)
    assert found == status
    assert cause in sentence
    assert "hunter2" not in bot.output


@pytest.mark.parametrize(("code", "cause"), [(4004, "token"), (4011, "SHARD_COUNT")])
async def test_the_gateway_may_refuse_the_settings(discord, tmp_path, code, cause):
    discord.close_code = code
    status, sentence = await failure(Bot(discord, tmp_path))
    assert (status, cause in sentence) == (78, True)


async def test_discord_may_be_out_of_reach(discord, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        discord.port = deaf.getsockname()[1]
        status, sentence = await failure(Bot(discord, tmp_path))
    assert (status, sentence.startswith("Cannot reach Discord")) == (69, True)


@pytest.mark.parametrize(
    ("faults", "words"), [([50240], "(error code: 50240): Refused"), ([429] * 99, "")]
)
async def test_the_bot_serves_although_its_commands_cannot_be_updated(
    discord, start, sqlite_url, ann, faults, words
):
    discord.sync_faults = faults
    bot = await start(sqlite_url)
    assert "15 moves" in (await ann.run("solve", discs=4)).text
    await until(lambda: words in bot.output)
    assert not discord.synced


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
async def test_a_certificate_that_cannot_be_verified_is_named(discord, tmp_path):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out certificate"
    await asyncio.to_thread(
        subprocess.run, make.split(), cwd=tmp_path, capture_output=True, check=True
    )
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", ssl=context) as server:
        discord.port = server.sockets[0].getsockname()[1]
        status, sentence = await failure(Bot(discord, tmp_path, LOOPBACK_SCHEME="https"))
    assert (status, "Install Certificates.command" in sentence) == (78, True)


@pytest.mark.skipif(sys.platform != "linux", reason="the script runs in a Linux container")
@pytest.mark.parametrize(("status", "words"), [(78, "up --detach"), (69, "90 seconds")])
def test_the_container_waits_after_a_failure_and_still_stops_at_a_signal(status, words):
    command = ["sh", ROOT / "deploy" / "pause-on-failure.sh", "sh", "-c", f"exit {status}"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as container:
        assert words in container.stdout.readline()
        assert container.poll() is None
        container.terminate()
        assert container.wait() == 0
