"""Finding what is not over."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from sqlalchemy import JSON, ColumnElement, Integer, Select, bindparam, cast, func, select, type_coerce, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import rows
from bot.storage.tables import records
from core.basics.secrecy import TABLE
from core.engine.archive import Question, Shelved
from core.engine.record import Record
from core.rolls.records import Roll
from core.rolls.unfinished import Pending, Pile, RollsOf, SecretThrows, Unfinished, Unseen
from core.rolls.waiting import OPTIONAL, PRESSING
from core.tasks.records import Task
from core.tasks.waiting import Shares


async def answer(connection: AsyncConnection, campaign: int, question: Question[Any]) -> object:
    record, here = fields(connection), records.c.campaign == campaign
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
        case RollsOf(object, since):
            its = (record["object"].as_integer() == object) | (record["rival"].as_integer() == object)
            later = records.c.shelf.in_(PRESSING + OPTIONAL), records.c.version >= since
            keys = select(records.c.id).where(here, *later)
            return await _newest_first(await connection.execute(_rolls(here, keys).where(its)))
        case Pending():
            stalled = select(records.c.id).where(here, records.c.shelf.in_(("stalled", "secret stalled", "ordered")))
            holding = select(records.c.id).where(here, records.c.withheld > 0)
            return await _newest_first(await connection.execute(_rolls(here, union_all(stalled, holding))))
        case Unfinished():
            return await _latest(connection, campaign, question)
    raise TypeError(question)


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


async def _latest(connection: AsyncConnection, campaign: int, question: Unfinished) -> list[Record]:
    asked = [*question.objects, *([-question.person] if question.person else [])]
    values = {"campaign": campaign, "asked": asked, "count": question.count}
    return await _newest_first(await connection.execute(_tops_of(question.piles), values))


@cache
def _tops_of(piles: tuple[Pile, ...]) -> Select[str, str]:
    """The keys come first, from an index alone, so that only the rows that are wanted get read."""
    here = records.c.campaign == bindparam("campaign")
    theirs = func.coalesce(records.c.asking, 0).in_(bindparam("asked", expanding=True))
    tops = [
        select(records.c.id)
        .where(here, records.c.shelf == pile.shelf, theirs.is_(pile.theirs))
        .order_by(records.c.version.desc(), records.c.id.desc())
        .limit(bindparam("count", type_=Integer))
        for pile in piles
    ]
    return _rolls(here, union_all(*(select(top.subquery()) for top in tops)))


def _rolls(here: ColumnElement[bool], keys: Any) -> Select[str, str]:
    return select(records.c.kind, records.c.data).where(here, records.c.kind == Roll.KIND, records.c.id.in_(keys))


async def _newest_first(found: Iterable[rows.AnyRow]) -> list[Record]:
    return sorted(await rows.to_records(found), key=lambda each: (-each.version, -each.id))
