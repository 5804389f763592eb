"""Which public message shows what, and what is due to be drawn again."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "cards",
        *_record(),
        sa.Column("message", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("drawing", sa.Text(), nullable=False),
        sa.Column("subject", sa.Integer(), nullable=False),
        sa.Column("digest", sa.BigInteger(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("cards_by_message", "cards", ["campaign", "message"])
    op.create_table("redraws", *_record(), sa.Column("entry", sa.Integer(), nullable=False), sqlite_with_rowid=False)


def _record() -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("campaign", sa.BigInteger(), sa.ForeignKey("campaigns.id"), primary_key=True),
        sa.Column("kind", sa.Text(), primary_key=True),
        sa.Column("id", sa.Integer(), autoincrement=False, primary_key=True),
    ]
