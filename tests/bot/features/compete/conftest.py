import pytest

from tests.bot.features.compete.world import World


@pytest.fixture
async def world(database, monkeypatch, caplog):
    yield (world := World(database, monkeypatch))
    await world.kill()
    assert not [record for record in caplog.get_records("call") if record.exc_info]
