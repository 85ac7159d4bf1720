import gc
import os

import pytest
from hypothesis import settings
from sqlalchemy import URL

from tests import postgres

# Without their bytecode, each launch of the bot would compile its libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As in the bot, the collector need not keep going through all that was imported."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture
def sqlite_url(tmp_path):
    return URL.create("sqlite", database=str(tmp_path / "hanoi.db"))


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres.find_programs():
        give_up = pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip
        give_up("PostgreSQL is not installed")
    with postgres.Server() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def any_url(request):
    return request.getfixturevalue(f"{request.param}_url")
