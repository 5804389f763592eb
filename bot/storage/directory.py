"""Which campaigns there are and where, without loading any."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import campaigns, channels, departures, facts, people, records
from core.engine.campaign import Campaign

PAGE = 500


class Listing(NamedTuple):
    id: int
    server: int
    name: str
    ended: bool
    gm: int | None  # an account, or None once erased
    channels: Sequence[int]
    played: int  # Unix time


async def servers(connection: AsyncConnection) -> set[int]:
    """Those that have a campaign."""
    return set(await connection.scalars(select(campaigns.c.guild).where(campaigns.c.whole).distinct()))


async def departed(connection: AsyncConnection) -> dict[int, int]:
    """When the bot was first seen to have left each server, in Unix time."""
    return {row.guild: row.at for row in await connection.execute(select(departures))}


async def ids(connection: AsyncConnection, server: int | None = None) -> list[int]:
    """Of one server's campaigns, or of all."""
    query = select(campaigns.c.id).where(campaigns.c.whole).order_by(campaigns.c.id)
    return list(await connection.scalars(query if server is None else query.where(campaigns.c.guild == server)))


async def listings(connection: AsyncConnection, server: int | None = None) -> list[Listing]:
    """The most recently played first."""
    wanted, found = await ids(connection, server), []
    for start in range(0, len(wanted), PAGE):
        found += await _listings(connection, wanted[start : start + PAGE])
    return sorted(found, key=lambda listing: (listing.played, listing.id), reverse=True)


async def _listings(connection: AsyncConnection, wanted: list[int]) -> list[Listing]:
    by_people = facts.c.campaign == campaigns.c.id, facts.c.actor != 0  # a restore is nobody's move
    last_fact = select(facts.c.at).where(*by_people).order_by(facts.c.entry.desc()).limit(1)
    heads = await connection.execute(
        select(campaigns.c.id, campaigns.c.guild, records.c.data, func.coalesce(last_fact.scalar_subquery(), 0))
        .select_from(campaigns.join(records))
        .where(campaigns.c.id.in_(wanted), records.c.kind == Campaign.KIND, records.c.id == 0)
    )
    found = [(id, server, _read(id, data), at) for id, server, data, at in heads]
    gms = {campaign.gm for _, _, campaign, _ in found}
    seated = await connection.execute(select(people).where(people.c.campaign.in_(wanted), people.c.id.in_(gms)))
    accounts = {(row.campaign, row.id): row.account for row in seated}
    linked = defaultdict[int, list[int]](list)
    for row in await connection.execute(select(channels).where(channels.c.campaign.in_(wanted))):
        linked[row.campaign].append(row.id)
    return [
        Listing(id, server, campaign.name, campaign.ended, accounts.get((id, campaign.gm)), sorted(linked[id]), at)
        for id, server, campaign, at in found
    ]


def _read(id: int, data: str) -> Campaign:
    """One whose own record is damaged goes by its id, with no GM, so that it can still be found and deleted."""
    try:
        return Campaign.model_validate_json(data)
    except ValueError:
        return Campaign(id=0, name=str(id), gm=0)
