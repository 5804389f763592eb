"""A seed for secret dice, and what a host needs to look after many servers."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("imported", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("ledger", sa.Column("secret", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "lost_times",
        sa.Column("until", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("since", sa.BigInteger(), nullable=False),
    )
    op.create_index("campaigns_by_guild", "campaigns", ["guild"])
    op.create_table(
        "departures",
        sa.Column("guild", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "errands",
        sa.Column("batch", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("campaign", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("account", sa.BigInteger()),
    )
    _add_secret_seeds()


def _add_secret_seeds() -> None:
    op.add_column("seeds", sa.Column("secret", sa.LargeBinary()))
    connection = op.get_bind()
    fill = sa.text("UPDATE seeds SET secret = :secret WHERE campaign = :campaign AND since = :since")
    for campaign, since in connection.execute(sa.text("SELECT campaign, since FROM seeds")).all():
        connection.execute(fill, {"campaign": campaign, "since": since, "secret": secrets.token_bytes(32)})
    with op.batch_alter_table("seeds", table_kwargs={"sqlite_with_rowid": False}) as seeds:
        seeds.alter_column("secret", existing_type=sa.LargeBinary(), nullable=False)
