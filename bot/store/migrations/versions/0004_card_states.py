"""Cards with one column for each fact, and schedules that outlast a refusal."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

GIVEN_UP = "failures >= 10"


def upgrade() -> None:
    _give_cards_their_states()
    op.add_column("servers", sa.Column("refused_since", sa.BigInteger))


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
