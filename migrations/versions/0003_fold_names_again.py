"""More ways of typing a name count as one, so the names that objects are found by are worked out again."""

import sqlalchemy as sa
from alembic import op

from core.basics.text import fold

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    connection = op.get_bind()
    changed = [
        {"campaign": row.campaign, "id": row.id, "folded": fold(row.name)}
        for row in connection.execute(sa.text("SELECT campaign, id, name, folded_name FROM objects"))
        if fold(row.name) != row.folded_name
    ]
    if changed:
        update = sa.text("UPDATE objects SET folded_name = :folded WHERE campaign = :campaign AND id = :id")
        connection.execute(update, changed)
