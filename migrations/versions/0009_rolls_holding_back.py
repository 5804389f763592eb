"""Rolls that hold something back are found by an index. Bringing the rows to form 2 fills the column."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("records", sa.Column("withheld", sa.Integer()))
    some = sa.text("withheld IS NOT NULL")
    op.create_index(
        "records_by_withheld", "records", ["campaign", "withheld"], sqlite_where=some, postgresql_where=some
    )
