"""The dice that a seed has drawn, for the audit file."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from sqlalchemy import and_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import ledger, records, seeds
from bot.storage.unfinished import fields
from core.basics.dice import Seeds
from core.basics.secrecy import TABLE
from core.rolls.records import Roll

BATCH = 200


class Era(NamedTuple):
    """The ledger entries that one pair of seeds was in force for."""

    seeds: Seeds
    after: int
    until: int


class Draw(NamedTuple):
    roll: int | None
    interaction: int
    dice: str  # as JSON
    secret: bool  # it is from the secret seed
    hidden: bool  # the table still hasn't seen its roll
    undone: bool


async def last_eras(connection: AsyncConnection, campaign: int) -> list[Era]:
    """The one in force, then the one before it."""
    latest = select(seeds).where(seeds.c.campaign == campaign).order_by(seeds.c.since.desc()).limit(2)
    eras: list[Era] = []
    for row in await connection.execute(latest):
        eras.append(Era(Seeds(row.seed, row.secret), row.since, eras[-1].after if eras else 2**31 - 1))
    return eras


async def draws(connection: AsyncConnection, campaign: int, era: Era) -> AsyncIterator[Draw]:
    """Only a roll with a negative id can be secret, so only those are read."""
    its_roll = and_(
        records.c.campaign == campaign, records.c.kind == Roll.KIND, records.c.id == ledger.c.roll, ledger.c.roll < 0
    )
    hidden = fields(connection)["audience"].as_integer() != TABLE
    query = (
        select(ledger.c.roll, ledger.c.interaction, ledger.c.dice, ledger.c.secret, hidden, ledger.c.undone)
        .outerjoin(records, its_roll)
        .where(ledger.c.campaign == campaign, ledger.c.number.between(era.after + 1, era.until))
        .where(ledger.c.dice.is_not(None))
        .order_by(ledger.c.number)
    )
    async with connection.stream(query.execution_options(yield_per=BATCH)) as result:
        async for batch in result.partitions():
            for row in batch:
                yield Draw._make(row)
