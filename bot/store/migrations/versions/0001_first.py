"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "races",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
        sa.Column("scrambled", sa.Boolean, nullable=False),
        sa.Column("channel", sa.BigInteger),
        sa.Column("starter", sa.BigInteger),
        sa.Column("closes_at", sa.BigInteger),
        sa.Column("day", sa.Date),
        sa.Column("finishes", sa.Integer, nullable=False),
    )
    op.create_index("one_daily_per_day", "races", ["day"], unique=True)
    op.create_table(
        "daily_players",
        sa.Column("server", sa.BigInteger, primary_key=True),
        sa.Column("player", sa.BigInteger, primary_key=True),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel", sa.BigInteger, nullable=False),
        sa.Column("starter", sa.BigInteger),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
        sa.Column("scrambled", sa.Boolean, nullable=False),
        sa.Column("as_picture", sa.Boolean, nullable=False),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("race", sa.BigInteger, sa.ForeignKey("races.id")),
        sa.Column("closes_at", sa.BigInteger),
        sa.Column("position", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("undos", sa.Integer, nullable=False),
        sa.Column("has_company", sa.Boolean, nullable=False),
        sa.Column("last_player", sa.BigInteger),
        sa.Column("last_routes", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("changed_by", sa.BigInteger),
        sa.Column("changed_since", sa.Integer, nullable=False),
        sa.Column("moved_at", sa.BigInteger, nullable=False),
        sa.Column("active_at", sa.BigInteger, nullable=False),
    )
    _unique_open_game("one_game_per_channel", ["channel"], "mode IN ('together', 'turns')")
    _unique_open_game("one_solo_game_each", ["channel", "starter"], "mode = 'solo'")
    op.create_index("one_attempt_each", "games", ["starter", "race"], unique=True)
    op.create_index("attempts_by_race", "games", ["race"])
    op.create_table(
        "turns",
        sa.Column(
            "game", sa.BigInteger, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("player", sa.BigInteger),
        sa.Column("routes", sa.Text, nullable=False),
    )
    op.create_index("turns_by_player", "turns", ["player"])


def _unique_open_game(name: str, columns: list[str], condition: str) -> None:
    where = sa.text(f"status = 'open' AND {condition}")
    op.create_index(name, "games", columns, unique=True, sqlite_where=where, postgresql_where=where)
