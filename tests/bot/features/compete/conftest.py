import pytest

from tests.bot.features.compete.world import World
from tests.bot.stage import Person


@pytest.fixture
async def world(database, monkeypatch, caplog):
    yield (world := World(database, monkeypatch))
    await world.kill()
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def abroad(env):
    """The same person, in a second server."""
    server = env.create_guild("Elsewhere")
    channel = server.create_text_channel("general")
    return lambda person, **nick: Person(server.add_member(person.actor.user, **nick), channel)
