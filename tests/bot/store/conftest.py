from contextlib import closing

import pytest

from bot.store.database import Database


@pytest.fixture
async def database(any_url):
    """SQLite gives unordered rows backwards, so a query must ask for the order that it needs."""
    with closing(Database(any_url)) as database:
        if any_url.get_backend_name() == "sqlite":
            await database.run(lambda c: c.exec_driver_sql("PRAGMA reverse_unordered_selects = ON"))
        yield database
