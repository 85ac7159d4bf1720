"""The schema. A change here needs a migration in migrations/versions."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    text,
    true,
)

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


class Instant(TypeDecorator[datetime]):
    """Milliseconds since 1970, because SQLite would drop the time zone of a timestamp."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - EPOCH) // _MILLISECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else EPOCH + value * _MILLISECOND


def _unique_where(name: str, *columns: str, where: str) -> Index:
    return Index(
        name, *columns, unique=True, sqlite_where=text(where), postgresql_where=text(where)
    )


metadata = MetaData()

# Spelt out in queries too, because a partial index does not serve a bound parameter.
OPEN_SHARED = "status = 'open' AND mode IN ('together', 'turns')"
OPEN_SOLO = "status = 'open' AND mode = 'solo'"

races = Table(
    "races",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("rules", Text, nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("par", Integer, nullable=False),
    Column("scrambled", Boolean, nullable=False),
    Column("channel", BigInteger),
    Column("starter", BigInteger),
    Column("closes_at", Instant),
    Column("day", Date),
    Column("was_ended", Boolean, nullable=False, server_default=false()),
    Index("one_daily_per_day", "day", unique=True),
    Index("races_by_closing", "closes_at"),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("zone", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("channel", BigInteger),
    Column("next_card_at", Instant),
    Column("problem", Text),
    Column("refused_since", Instant),
    Index("servers_by_next_card", "next_card_at"),
)

zone_changes = Table(
    "zone_changes",
    metadata,
    Column("server", ForeignKey("servers.id"), primary_key=True),
    Column("changed_at", Instant, primary_key=True),
    Column("old_zone", Text, nullable=False),
)

cards = Table(
    "cards",
    metadata,
    Column("race", ForeignKey("races.id"), primary_key=True),
    Column("place", BigInteger, primary_key=True),
    Column("channel", BigInteger, nullable=False),
    Column("message", BigInteger),
    Column("language", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("due_at", Instant),
    Column("not_before", Instant, nullable=False),
    Column("state", Text, nullable=False, server_default="posted"),
    Column("has_picture", Boolean, nullable=False, server_default=false()),
    Column("is_withdrawn", Boolean, nullable=False, server_default=false()),
    Column("refusals", Integer, nullable=False, server_default="0"),
    Column("taken_at", Instant, nullable=False, server_default="0"),
    Column("drawn", Text),
    Column("nonce", BigInteger),
    Column("asked_for_in", BigInteger),
    Column("holder", BigInteger),
    Index("cards_by_lease", "taken_at"),
    Index("cards_by_due_time", "due_at"),
)

shares = Table(
    "shares",
    metadata,
    Column("player", BigInteger, primary_key=True),
    Column("channel", BigInteger, primary_key=True),
    Column("thing", Text, primary_key=True),
    Column("shared_at", Instant, nullable=False),
    Index("shares_by_time", "shared_at"),
)

daily_players = Table(
    "daily_players",
    metadata,
    Column("server", BigInteger, primary_key=True),
    Column("player", BigInteger, primary_key=True),
    Column("since", Date, primary_key=True),
    Column("until", Date, nullable=False),
    Index("servers_by_player", "player"),
)

games = Table(
    "games",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel", BigInteger, nullable=False),
    Column("starter", BigInteger),
    Column("mode", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("par", Integer, nullable=False),
    Column("scrambled", Boolean, nullable=False),
    Column("as_picture", Boolean, nullable=False),
    Column("started_at", Instant, nullable=False),
    Column("race", ForeignKey("races.id")),
    Column("closes_at", Instant),
    Column("position", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("undos", Integer, nullable=False),
    Column("has_several_players", Boolean, nullable=False),
    Column("last_player", BigInteger),
    Column("last_routes", Text),
    Column("revision", Integer, nullable=False),
    Column("changed_by", BigInteger),
    Column("moved_at", Instant, nullable=False),
    Column("active_at", Instant, nullable=False),
    Column("replaceable_after", Instant),
    Column("day", Date),
    Column("has_footnotes", Boolean, nullable=False, server_default=true()),
    _unique_where("one_game_per_channel", "channel", where=OPEN_SHARED),
    _unique_where("one_solo_game_each", "channel", "starter", where=OPEN_SOLO),
    Index("one_attempt_each", "starter", "race", unique=True),
    Index("attempts_by_race", "race"),
)

turns = Table(
    "turns",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("player", BigInteger),
    Column("routes", Text, nullable=False),
    Column("made_at", Instant),
    Index("turns_by_player", "player"),
)

hints = Table(
    "hints",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Text, primary_key=True),
)

names = Table(
    "names",
    metadata,
    Column("player", BigInteger, primary_key=True),
    Column("place", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
)

interactions = Table(
    "interactions", metadata, Column("id", BigInteger, primary_key=True, autoincrement=False)
)
