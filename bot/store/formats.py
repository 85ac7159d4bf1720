"""The versions of the schema. A format is named after the migration that made it, such as 0003."""

import logging
from collections.abc import Collection
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.store import tables
from bot.store.engines import DamagedError, UnusableError, existing_tables

log = logging.getLogger(__name__)

VERSION_TABLE = "alembic_version"
FIRST_TABLES = {"games", "turns", "races", "daily_players"}  # every format has them


def format_of(connection: Connection) -> str | None:
    """None if it has none of the bot's tables. Raises UnusableError if it is not ours to use."""
    versions = MigrationContext.configure(connection).get_current_heads()
    ours = existing_tables(connection, FIRST_TABLES)
    known = {script.revision for script in _scripts().walk_revisions()}
    # Another application may have a migration 0001 too, and a table `games`, but hardly more.
    if ours == FIRST_TABLES or (len(ours) > 1 and known.intersection(versions)):
        check_has_tables(connection, [*FIRST_TABLES, VERSION_TABLE])
    if (versions or ours) and not (len(versions) == 1 and ours == FIRST_TABLES):
        raise UnusableError(
            "it holds another application's tables or migrations. Give the bot its own database"
        )
    if not known.issuperset(versions):
        raise UnusableError("it was written by a newer version of hanoi-bot, so upgrade this one")
    return versions[0] if versions else None


def check_has_tables(connection: Connection, needed: Collection[str]) -> None:
    if missing := set(needed) - existing_tables(connection, needed):
        raise DamagedError(f"it is damaged, as the table {min(missing)} is missing")


def migrate(connection: Connection) -> None:
    """Bring the database to the newest format."""
    found, newest = format_of(connection), _scripts().get_current_head()
    if not found:
        log.info("Creating a new database")
    elif found != newest:
        log.info("Migrating the database from format %s to %s", found, newest)
    build(connection, "head")
    check_has_tables(connection, tables.metadata.tables)


def build(connection: Connection, version: str) -> None:
    """Run the migrations up to this one."""
    command.upgrade(_config(connection), version)


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    return config
