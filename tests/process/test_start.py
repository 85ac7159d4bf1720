"""What the host sees."""

import socket

import pytest

from tests.loopback import TOKEN, Bot


async def failure(bot):
    status = await (await bot.launch()).wait()
    return status, bot.lines[-1]


async def test_it_starts_from_a_dotenv_and_says_where_things_are(discord, tmp_path, ann):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN=Bot {TOKEN}\nLOG_LEVEL=debug\n", "utf-16")
    (below := tmp_path / "below").mkdir()
    bot = await Bot(discord, below, DISCORD_TOKEN="").start()
    await ann.run("check", discs=2, moves="private words")
    assert bot.lines[0].startswith("Data: ")
    assert bot.lines[1].startswith("Invite: https://discord.com/oauth2/authorize?client_id=")
    assert "private words" not in bot.output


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
