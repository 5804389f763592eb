"""When each campaign's reminders are next due, and which have been sent."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "reminders",
        _campaign(),
        sa.Column("due", sa.BigInteger(), nullable=False),
        sa.Column("entry", sa.Integer(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("reminders_by_due", "reminders", ["due"])
    op.create_table("reminded", _campaign(), sa.Column("wait", sa.Text(), primary_key=True), sqlite_with_rowid=False)


def _campaign() -> sa.Column[int]:
    return sa.Column("campaign", sa.BigInteger(), sa.ForeignKey("campaigns.id"), primary_key=True)
