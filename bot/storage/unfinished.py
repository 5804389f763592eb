"""Finding what is not over."""

from typing import Any

from sqlalchemy import JSON, ColumnElement, cast, false, func, select, type_coerce, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import rows
from bot.storage.tables import records
from core.basics.secrecy import TABLE
from core.engine.archive import Question, Shelved
from core.rolls.records import Roll
from core.rolls.unfinished import Pending, RollsOf, SecretThrows, Unfinished, Unseen
from core.tasks.records import Task
from core.tasks.waiting import Shares


async def answer(connection: AsyncConnection, campaign: int, question: Question[Any]) -> object:
    record, here = fields(connection), records.c.campaign == campaign
    keys: Any = select(records.c.id).where(here, records.c.shelf > "", records.c.shelf != "live")
    found = select(records.c.kind, records.c.data).where(here)
    match question:
        case Shelved(kind, shelf, path, value, most):
            latest = found.where(records.c.shelf == shelf, records.c.kind == kind.KIND).order_by(
                records.c.version.desc()
            )
            latest = latest.where(record[path].as_integer() == value) if path else latest
            return await rows.to_records(await connection.execute(latest.limit(most)))
        case Shares(batch):
            ids = select(records.c.id).where(here, records.c.batch == batch)  # the keys come first, from an index
            shares = found.where(records.c.kind == Task.KIND, records.c.id.in_(ids))
            return [*map(rows.to_record, await connection.execute(shares))]
        case SecretThrows():
            return Unseen(*(await connection.execute(_secret_throws(here, record, question))).one())
        case RollsOf(object):
            keys = keys.where((record["object"].as_integer() == object) | (record["rival"].as_integer() == object))
        case Pending():
            stalled = select(records.c.id).where(here, records.c.shelf.in_(("stalled", "secret stalled", "ordered")))
            keys = union_all(stalled, select(records.c.id).where(here, records.c.withheld > 0))
        case Unfinished():
            keys = _latest(here, record, question)
        case _:
            raise TypeError(question)
    wanted = found.where(records.c.kind == Roll.KIND, records.c.id.in_(keys))
    return sorted(await rows.to_records(await connection.execute(wanted)), key=lambda each: (-each.version, -each.id))


def fields(connection: AsyncConnection) -> ColumnElement[Any]:
    """A record's JSON, to pick fields from. SQLite reads text as JSON, and PostgreSQL must be told to."""
    return type_coerce(records.c.data, JSON) if connection.dialect.name == "sqlite" else cast(records.c.data, JSON)


def _secret_throws(here: ColumnElement[bool], record: ColumnElement[Any], question: SecretThrows) -> Any:
    theirs = record["person"].as_integer() == question.person
    if question.task is not None:
        theirs |= record["task"].as_integer() == question.task
    hidden = (record["audience"].as_integer() != TABLE) & (func.json_array_length(record["dice"]) > 0)
    discarded = func.coalesce(func.sum(record["discarded"].as_integer()), 0)
    throws, undone = func.count().filter(hidden), func.count().filter(hidden & record["void"].as_boolean())
    counts = select(throws + discarded, undone + discarded)
    return counts.where(here, records.c.kind == Roll.KIND, records.c.id < 0, theirs)


def _latest(here: ColumnElement[bool], record: ColumnElement[Any], question: Unfinished) -> Any:
    """The keys come first, from an index, so that only the rows that are wanted get read."""
    theirs = func.coalesce(records.c.asking, 0).in_(question.objects) if question.objects else false()
    if question.person:
        theirs |= record["object"].as_integer().is_(None) & (record["person"].as_integer() == question.person)
    piles = [
        select(records.c.id)
        .where(here, records.c.shelf == pile.shelf, theirs if pile.theirs else ~theirs)
        .order_by(records.c.version.desc(), records.c.id.desc())
        .limit(question.count)
        for pile in question.piles
    ]
    return union_all(*(select(pile.subquery()) for pile in piles))
