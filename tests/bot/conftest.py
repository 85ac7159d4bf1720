import shutil
from contextlib import closing

import discord
import pytest
import simcord
from sqlalchemy import URL

from bot import features
from bot.chat.channels import Channels
from bot.chat.client import Client
from bot.demo import PATIENCE_SECONDS, install_in_servers
from bot.features.compete.card_keeper import CardKeeper
from bot.store.database import Database
from tests.bot.stage import Person, Seen


def pytest_itemcollected(item):
    """simcord's own time limit is too short for a busy machine."""
    item.add_marker(pytest.mark.simcord(settle_timeout=PATIENCE_SECONDS))


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Copying this is quicker than migrating a new database for each test."""
    path = tmp_path_factory.mktemp("migrated") / "hanoi.db"
    Database(URL.create("sqlite", database=str(path))).close()
    return path


@pytest.fixture
def database(sqlite_url, migrated_file):
    shutil.copy(migrated_file, sqlite_url.database)
    with closing(Database(sqlite_url)) as database:
        yield database


@pytest.fixture
def simcord_bot(database):
    return Client(features.router(database), shard_count=1)


@pytest.fixture
def env(simcord_env, caplog):
    install_in_servers(simcord_env)
    yield simcord_env
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def server(env):
    return env.create_guild()


@pytest.fixture
def channel(server):
    return server.create_text_channel("general")


@pytest.fixture
def join(env, server, channel):
    def join(name, **permissions):
        role = server.create_role(name, permissions=discord.Permissions(**permissions))
        return Person(server.add_member(env.create_user(name), roles=[role]), channel)

    return join


@pytest.fixture
def ann(join):
    return join("ann")


@pytest.fixture
def bob(join):
    return join("bob")


@pytest.fixture
def moderator(join):
    return join("moderator", manage_messages=True)


@pytest.fixture
def restart(env, database):
    return lambda: env.restart_bot(Client(features.router(database), shard_count=1))


@pytest.fixture
def manager(join):
    return join("manager", manage_guild=True)


@pytest.fixture
def draw_cards(env, database):
    """Let some seconds pass, and do what the card keeper would then."""

    async def draw(seconds=3):
        await env.advance_time(seconds)
        await CardKeeper(database, Channels(env.bot)).draw_due()

    return draw


@pytest.fixture
def posts(channel):
    """The texts of the public messages of a channel."""

    def texts(where=channel):
        return ["\n".join(part.content for part in _texts(m)) for m in where.history()]

    return texts


def _texts(message):
    return [part for part in message.components if isinstance(part, discord.TextDisplay)]


@pytest.fixture
def new_card(env, channel, draw_cards):
    """The channel's newest message, once the keeper has posted what is due."""

    async def newest():
        await draw_cards(0)
        message = env.backend.get_message(channel.id, channel.last_message.id)
        return Seen(simcord.ResponseMessage(env, message))

    return newest
