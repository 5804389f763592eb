"""Reading all of a campaign's history, in batches small enough to hold in memory."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from sqlalchemy import Select, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import loading, rows
from bot.storage.rows import AnyRow
from bot.storage.tables import campaigns, facts, objects, people, records
from core.engine.events import Line
from core.engine.record import Record
from core.objects.records import Object
from core.rolls.events import AboutARoll
from core.rolls.records import Roll

BATCH = 200
OBJECTS_A_BATCH = 10  # one can be as large as hundreds of rolls


async def imported(connection: AsyncConnection, guild: int) -> int:
    """Bytes that imports have stored for the campaigns that this server still has."""
    query = select(func.sum(campaigns.c.imported)).where(campaigns.c.guild == guild, campaigns.c.whole)
    return int(await connection.scalar(query) or 0)


async def is_whole(connection: AsyncConnection, campaign: int) -> bool:
    return bool(await connection.scalar(select(campaigns.c.whole).where(campaigns.c.id == campaign)))


async def count_entries(connection: AsyncConnection, campaign: int) -> int:
    """Records and lines of history."""
    counts = (select(func.count()).where(table.c.campaign == campaign) for table in (objects, records, facts))
    return sum([await connection.scalar(count) or 0 for count in counts])


async def accounts(connection: AsyncConnection, campaign: int) -> list[int | None]:
    return list(
        await connection.scalars(select(people.c.account).where(people.c.campaign == campaign).order_by(people.c.id))
    )


async def records_json(connection: AsyncConnection, campaign: int, kind: type[Record]) -> AsyncIterator[list[str]]:
    if kind is Object:
        ids = select(objects.c.id).where(objects.c.campaign == campaign).order_by(objects.c.id)
        async for batch in _batches(connection, ids, OBJECTS_A_BATCH):
            found = await loading.read_objects(connection, campaign, objects.c.id.in_([row.id for row in batch]))
            yield [obj.model_dump_json() for obj in sorted(found, key=lambda obj: obj.id)]
        return
    query = select(records.c.data).where(records.c.campaign == campaign, records.c.kind == kind.KIND)
    async for batch in _batches(connection, query.order_by(records.c.id)):
        yield [row.data for row in batch]


async def history(connection: AsyncConnection, campaign: int) -> AsyncIterator[tuple[list[Line], dict[int, Roll]]]:
    """Lines, with the rolls that they mention."""
    query = select(facts).where(facts.c.campaign == campaign).order_by(facts.c.entry, facts.c.line)
    async for batch in _batches(connection, query):
        lines = [*map(rows.to_line, batch)]
        wanted = {
            "campaign": campaign,
            "kind": Roll.KIND,
            "ids": [line.event.roll for line in lines if isinstance(line.event, AboutARoll)],
        }
        found = map(rows.to_record, await connection.execute(loading.BY_ID, wanted))
        yield lines, {roll.id: roll for roll in found if isinstance(roll, Roll)}


async def _batches(
    connection: AsyncConnection, query: Select[*tuple[Any, ...]], size: int = BATCH
) -> AsyncIterator[Sequence[AnyRow]]:
    async with connection.stream(query.execution_options(yield_per=size)) as result:
        async for batch in result.partitions():
            yield batch
