"""Which public message shows what, and which records have changed since they were drawn."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import and_, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.prepared import Found
from bot.storage.rows import Values
from bot.storage.tables import campaigns, cards, redraws
from core.engine.draft import Draft
from core.engine.watching import ANY, ENTRY, Source
from core.objects.tally import Tally


class Posted(NamedTuple):
    """A message in a channel."""

    channel: int
    message: int
    drawing: str
    subject: int
    digest: int  # of what it says now


DUE = (
    select(redraws.c.kind, redraws.c.id, redraws.c.entry, *(cards.c[name] for name in Posted._fields))
    .select_from(redraws)
    .outerjoin(cards, and_(*(cards.c[name] == redraws.c[name] for name in ("campaign", "kind", "id"))))
    .where(redraws.c.campaign == bindparam("campaign"))
)


def changed_by(draft: Draft) -> list[Values]:
    """Stored with the move itself, so that no crash can lose a redraw. A plain roll changes nothing that is shown."""
    sources: set[Source] = {(ENTRY, draft.undoes)} if draft.undoes else set()
    for (kind, id), (before, after) in draft.changes.items():
        if kind is not Tally and (before or after.shelf == "live"):
            sources |= {(kind.KIND, id), (kind.KIND, ANY)}
    return redraw_values(draft.table.id, sources, draft.entry)


def redraw_values(campaign: int, sources: Collection[Source], entry: int = 0) -> list[Values]:
    return [{"campaign": campaign, "kind": kind, "id": id, "entry": entry} for kind, id in sources]


def card_values(campaign: int, posted: Posted, sources: Collection[Source]) -> list[Values]:
    row = posted._asdict()
    return [{"campaign": campaign, "kind": kind, "id": id, **row} for kind, id in sources]


def due(found: Found, campaign: int) -> tuple[list[Values], list[Posted]]:
    """From the rows of `DUE`: the changes that wait, and the cards that read those records, newest first."""
    changes = {(kind, id, entry) for kind, id, entry, *_ in found}
    stale = {Posted(channel, *rest) for _, _, _, channel, *rest in found if channel}
    done = [{"is_campaign": campaign, "is_kind": kind, "is_id": id, "is_entry": entry} for kind, id, entry in changes]
    return done, sorted(stale, key=lambda posted: -posted.message)


async def behind(connection: AsyncConnection) -> list[tuple[int, int]]:
    """Each campaign that has redraws left over, with its server."""
    query = select(campaigns.c.id, campaigns.c.guild).where(campaigns.c.id.in_(select(redraws.c.campaign)))
    return [(id, guild) for id, guild in await connection.execute(query)]
