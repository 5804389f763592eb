"""The shares of a task for several are found by an index. Bringing the rows to form 2 fills the column."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("records", sa.Column("batch", sa.Integer()))
    shares = sa.text("batch IS NOT NULL")
    op.create_index("records_by_batch", "records", ["campaign", "batch"], sqlite_where=shares, postgresql_where=shares)
