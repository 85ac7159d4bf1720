"""The states of cards, changes of time zone, players who are listed for a while, and every hint."""

from datetime import UTC, date, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

GIVEN_UP = "failures >= 10"


def upgrade() -> None:
    _give_cards_their_states()
    op.add_column("servers", sa.Column("refused_since", sa.BigInteger))
    op.create_table(
        "zone_changes",
        sa.Column("server", sa.BigInteger, sa.ForeignKey("servers.id"), primary_key=True),
        sa.Column("changed_at", sa.BigInteger, primary_key=True),
        sa.Column("old_zone", sa.Text, nullable=False),
    )
    _list_players_for_a_while()
    _give_hints_a_table()
    if op.get_bind().dialect.name == "postgresql":
        for table in "daily_players", "hints", "zone_changes":
            op.execute(f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")


def _give_cards_their_states() -> None:
    with op.batch_alter_table("cards") as cards:
        cards.alter_column("busy_until", new_column_name="not_before")
        cards.add_column(sa.Column("state", sa.Text, nullable=False, server_default="posted"))
        for flag in "has_picture", "is_withdrawn":
            cards.add_column(sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
        cards.add_column(sa.Column("refusals", sa.Integer, nullable=False, server_default="0"))
        cards.add_column(sa.Column("taken_at", sa.BigInteger, nullable=False, server_default="0"))
        cards.add_column(sa.Column("drawn", sa.Text))
        for optional_id in "nonce", "asked_for_in", "holder":
            cards.add_column(sa.Column(optional_id, sa.BigInteger))
    op.create_index("cards_by_lease", "cards", ["taken_at"])
    op.execute("UPDATE cards SET state = 'waiting' WHERE message IS NULL")
    op.execute(
        "UPDATE cards SET failures = 0, due_at = NULL, "
        "state = CASE WHEN message IS NULL THEN 'dropped' ELSE 'out of reach' END "
        f"WHERE {GIVEN_UP}"
    )


def _list_players_for_a_while() -> None:
    """Everyone has always been listed so far, and stays so for 14 more days in any time zone."""
    op.execute("CREATE TABLE old_players AS SELECT server, player FROM daily_players")
    op.drop_table("daily_players")
    spells = op.create_table(
        "daily_players",
        sa.Column("server", sa.BigInteger, primary_key=True),
        sa.Column("player", sa.BigInteger, primary_key=True),
        sa.Column("since", sa.Date, primary_key=True),
        sa.Column("until", sa.Date, nullable=False),
    )
    old = sa.table("old_players", sa.column("server"), sa.column("player"))
    days = date(1970, 1, 1), datetime.now(UTC).date() + timedelta(days=15)
    rows = sa.select(old, *(sa.literal(day, sa.Date) for day in days))
    op.execute(spells.insert().from_select(["server", "player", "since", "until"], rows))
    op.drop_table("old_players")
    op.create_index("servers_by_player", "daily_players", ["player"])


def _give_hints_a_table() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "hints",
        sa.Column("game", sa.BigInteger, game, primary_key=True),
        sa.Column("position", sa.Text, primary_key=True),
    )
    op.execute(
        "INSERT INTO hints SELECT id, hinted_position FROM games WHERE hinted_position IS NOT NULL"
    )
    with op.batch_alter_table("games") as games:
        games.drop_column("hinted_position")
