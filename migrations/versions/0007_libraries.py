"""What people keep across campaigns and servers."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "library_items",
        _key("account"),
        _key("id"),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("form", sa.Integer(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
    )
    op.create_table(
        "library_changes",
        _key("account"),
        _key("number"),
        sa.Column("interaction", sa.BigInteger(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("library_changes_once", "library_changes", ["interaction"], unique=True)


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger(), autoincrement=False, primary_key=True)
