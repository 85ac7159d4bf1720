import pytest

from tests.loopback import TOKEN, Bot, Discord, User


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord
    for bot in discord.bots:
        assert not any(word in bot.output for word in ["Traceback", TOKEN, "secret-"]), bot.output


@pytest.fixture
def start(discord, tmp_path):
    def start(url, **settings):
        return Bot(discord, tmp_path, DATABASE_URL=str(url), LAZY_TABLES="1", **settings).start()

    return start


@pytest.fixture
async def bot(start, sqlite_url):
    return await start(sqlite_url)


@pytest.fixture
def ann(discord):
    return User(discord, 1)


@pytest.fixture
def bob(discord):
    return User(discord, 2)
