"""Records and events get a version. `bot.storage.upgrading` then brings them to the latest."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    table = op.create_table("stored_form", sa.Column("version", sa.Integer(), autoincrement=False, primary_key=True))
    op.bulk_insert(table, [{"version": 1}])
