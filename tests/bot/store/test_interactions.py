import pytest
from discord.utils import time_snowflake

from bot.store import interactions
from bot.store.interactions import DuplicateError
from tests.bot.people import NOW, after


async def test_an_interaction_is_remembered_for_an_hour(database):
    first = time_snowflake(NOW)
    await database.run(interactions.claim, first)
    await database.run(interactions.claim, time_snowflake(after(hours=1)))
    with pytest.raises(DuplicateError):
        await database.run(interactions.claim, first)
    await database.run(interactions.claim, time_snowflake(after(hours=1, milliseconds=1)))
    await database.run(interactions.claim, first)
