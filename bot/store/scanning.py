"""Reading all of a campaign's history, in batches small enough to let other work run between them."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

import orjson
from sqlalchemy import Select, and_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import loading, rows
from bot.store.rows import AnyRow
from bot.store.tables import facts, ledger, objects, people, records, seeds
from core.records import Line, Object, Record, Roll

BATCH = 50


async def accounts(connection: AsyncConnection, campaign: int) -> list[int | None]:
    return list(
        await connection.scalars(select(people.c.account).where(people.c.campaign == campaign).order_by(people.c.id))
    )


async def records_json(connection: AsyncConnection, campaign: int, kind: type[Record]) -> AsyncIterator[list[str]]:
    if kind is Object:
        async for batch in _batches(
            connection, select(objects.c.id).where(objects.c.campaign == campaign).order_by(objects.c.id)
        ):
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
        wanted = {"campaign": campaign, "kind": Roll.KIND, "ids": [line.fact.roll for line in lines if line.fact.roll]}
        found = (Roll.model_validate_json(row.data) for row in await connection.execute(loading.BY_ID, wanted))
        yield lines, {roll.id: roll for roll in found}


async def last_seeds(connection: AsyncConnection, campaign: int) -> Sequence[AnyRow]:
    """The one in force, then the one before it."""
    query = select(seeds.c.since, seeds.c.seed).where(seeds.c.campaign == campaign).order_by(seeds.c.since.desc())
    return (await connection.execute(query.limit(2))).all()


async def draws_json(connection: AsyncConnection, campaign: int, after: int, until: int) -> AsyncIterator[list[bytes]]:
    """For the audit file. Only a roll with a negative id can be secret, so only those are read."""
    its_roll = and_(
        records.c.campaign == campaign, records.c.kind == Roll.KIND, records.c.id == ledger.c.roll, ledger.c.roll < 0
    )
    query = (
        select(ledger.c.roll, ledger.c.interaction, ledger.c.dice, records.c.data)
        .outerjoin(records, its_roll)
        .where(
            ledger.c.campaign == campaign, ledger.c.number > after, ledger.c.number <= until, ledger.c.dice.is_not(None)
        )
        .order_by(ledger.c.number)
    )
    async for batch in _batches(connection, query):
        yield [
            orjson.dumps({"roll": roll, "interaction": str(interaction), "dice": orjson.Fragment(dice)})
            for roll, interaction, dice, data in batch
            if data is None or not Roll.model_validate_json(data).secret
        ]


async def _batches(connection: AsyncConnection, query: Select[*tuple[Any, ...]]) -> AsyncIterator[Sequence[AnyRow]]:
    async with connection.stream(query.execution_options(yield_per=BATCH)) as result:
        async for batch in result.partitions():
            yield batch
