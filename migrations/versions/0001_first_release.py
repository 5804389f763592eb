"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("whole", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "channels",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("campaign", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign"],
            ["campaigns.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("channels_by_campaign", "channels", ["campaign"], unique=False)
    op.create_table(
        "facts",
        sa.Column("campaign", sa.BigInteger(), nullable=False),
        sa.Column("entry", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("line", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("actor", sa.Integer(), nullable=False),
        sa.Column("object", sa.Integer(), nullable=True),
        sa.Column("audience", sa.Integer(), nullable=False),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign"],
            ["campaigns.id"],
        ),
        sa.PrimaryKeyConstraint("campaign", "entry", "line"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "facts_by_object",
        "facts",
        ["campaign", "object", "entry", "line"],
        unique=False,
        sqlite_where=sa.text("object IS NOT NULL"),
        postgresql_where=sa.text("object IS NOT NULL"),
    )
    op.create_table(
        "ledger",
        sa.Column("campaign", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("interaction", sa.BigInteger(), nullable=False),
        sa.Column("befores", sa.Text(), nullable=True),
        sa.Column("dice", sa.Text(), nullable=True),
        sa.Column("roll", sa.Integer(), nullable=True),
        sa.Column("undoes", sa.Integer(), nullable=True),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign"],
            ["campaigns.id"],
        ),
        sa.PrimaryKeyConstraint("campaign", "number"),
        sqlite_with_rowid=False,
    )
    op.create_index("ledger_once", "ledger", ["interaction"], unique=True)
    op.create_table(
        "objects",
        sa.Column("campaign", sa.BigInteger(), nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("folded_name", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("audience", sa.Integer(), nullable=False),
        sa.Column("karma", sa.Integer(), nullable=False),
        sa.Column("fortune", sa.Integer(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.CheckConstraint("fortune >= 0", name="fortune_not_negative"),
        sa.CheckConstraint("karma >= 0", name="karma_not_negative"),
        sa.ForeignKeyConstraint(
            ["campaign"],
            ["campaigns.id"],
        ),
        sa.PrimaryKeyConstraint("campaign", "id"),
        sqlite_with_rowid=False,
    )
    op.create_index("objects_by_name", "objects", ["campaign", "folded_name"], unique=False)
    op.create_index("objects_by_state", "objects", ["campaign", "state"], unique=False)
    op.create_table(
        "people",
        sa.Column("campaign", sa.BigInteger(), nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("account", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign"],
            ["campaigns.id"],
        ),
        sa.PrimaryKeyConstraint("campaign", "id"),
        sqlite_with_rowid=False,
    )
    op.create_index("people_by_account", "people", ["account"], unique=False)
    op.create_table(
        "records",
        sa.Column("campaign", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("shelf", sa.Text(), nullable=True),
        sa.Column("asking", sa.Integer(), nullable=True),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign"],
            ["campaigns.id"],
        ),
        sa.PrimaryKeyConstraint("campaign", "kind", "id"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "records_by_shelf",
        "records",
        ["campaign", "shelf", "version"],
        unique=False,
        sqlite_where=sa.text("shelf IS NOT NULL"),
        postgresql_where=sa.text("shelf IS NOT NULL"),
    )
    op.create_index(
        "records_by_asking",
        "records",
        ["campaign", "asking", "version"],
        unique=False,
        sqlite_where=sa.text("asking IS NOT NULL"),
        postgresql_where=sa.text("asking IS NOT NULL"),
    )
    op.create_table(
        "seeds",
        sa.Column("campaign", sa.BigInteger(), nullable=False),
        sa.Column("since", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seed", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign"],
            ["campaigns.id"],
        ),
        sa.PrimaryKeyConstraint("campaign", "since"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "damage_notes",
        sa.Column("campaign", sa.BigInteger(), nullable=False),
        sa.Column("object", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("place", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("fresh", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign", "object"],
            ["objects.campaign", "objects.id"],
        ),
        sa.ForeignKeyConstraint(
            ["campaign"],
            ["campaigns.id"],
        ),
        sa.PrimaryKeyConstraint("campaign", "object", "place"),
        sqlite_with_rowid=False,
    )
