"""Rolls that wait or hold something back are found by indexes. Bringing the rows to form 2 fills the columns."""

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
    op.drop_index("records_by_asking", "records")
    op.drop_index("records_by_shelf", "records")
    columns, shelved = ["campaign", "shelf", "version", "id", "asking"], sa.text("shelf IS NOT NULL")
    op.create_index("records_by_shelf", "records", columns, sqlite_where=shelved, postgresql_where=shelved)
