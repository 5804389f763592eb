"""Reading a campaign: what is in play, and answers about its past. Nothing here reads more as history grows."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, null, select, tuple_, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import rows, story, unfinished
from bot.storage.ledger import entry as entry_of
from bot.storage.tables import campaigns, channels, damage_notes, facts, ledger, objects, people, records, seeds
from core.basics.dice import Seeds
from core.basics.secrecy import GM, TABLE
from core.engine import archive
from core.engine.events import Line
from core.engine.record import KINDS, Record
from core.engine.table import Table
from core.history.ledger import History, Ledger
from core.objects.finding import Departed
from core.objects.records import Object
from core.story.recaps import Story

LATEST_DEPARTED = 50

ID = bindparam("campaign", type_=campaigns.c.id.type)


def _spans(kind: str) -> list[Any]:
    """Two index probes each. One query with both would scan on SQLite."""
    table = objects if kind == Object.KIND else records
    where = [table.c.campaign == ID, *([] if table is objects else [records.c.kind == kind])]
    return [select(end(table.c.id)).where(*where).scalar_subquery() for end in (func.min, func.max)]


SEEDS = select(seeds.c.seed, seeds.c.secret).where(seeds.c.campaign == ID).order_by(seeds.c.since.desc())
HEAD = select(
    *(SEEDS.with_only_columns(seed).limit(1).scalar_subquery() for seed in SEEDS.selected_columns),
    select(func.max(ledger.c.number)).where(ledger.c.campaign == ID).scalar_subquery(),
    *(span for kind in KINDS for span in _spans(kind)),
).where(campaigns.c.id == ID, campaigns.c.whole)
PEOPLE_AND_CHANNELS = union_all(
    select(people.c.id, people.c.account).where(people.c.campaign == ID),
    select(null(), channels.c.id).where(channels.c.campaign == ID),
)


RECORDS = select(records.c.kind, records.c.data).where(records.c.campaign == ID)
LIVE = RECORDS.where(records.c.shelf == "live").order_by(records.c.version.desc())
BY_ID = RECORDS.where(records.c.kind == bindparam("kind"), records.c.id.in_(bindparam("ids", expanding=True)))


async def load(connection: AsyncConnection, campaign: int) -> tuple[Table, Seeds] | None:
    key = {"campaign": campaign}
    head = (await connection.execute(HEAD, key)).first()
    if head is None:
        return None
    seed, secret, entry, *ends = head
    spans = {
        kind: (min(low, 0), max(high, 0))
        for kind, low, high in zip(KINDS.values(), ends[::2], ends[1::2], strict=True)
        if low is not None
    }
    live: dict[type[Record], dict[int, Record]] = {}
    found = await rows.to_records(await connection.execute(LIVE, key))
    for record in (*found, *await _living(connection, campaign)):
        live.setdefault(type(record), {})[record.id] = record
    members = (await connection.execute(PEOPLE_AND_CHANNELS, key)).all()
    accounts = tuple(account for _, account in sorted((id, account) for id, account in members if id is not None))
    linked = frozenset(channel for id, channel in members if id is None)
    return Table(campaign, live, spans, entry, accounts, linked), Seeds(seed, secret)


async def _living(connection: AsyncConnection, campaign: int) -> list[Object]:
    """A few at a time, so that other tables play on while a large one is read."""
    alive = select(objects.c.id).where(objects.c.campaign == campaign, objects.c.state == "alive")
    ids, found = sorted(await connection.scalars(alive)), []
    for start in range(0, len(ids), rows.AT_A_TIME):
        found += await read_objects(connection, campaign, objects.c.id.in_(ids[start : start + rows.AT_A_TIME]))
    return found


async def read_objects(
    connection: AsyncConnection, campaign: int, *where: ColumnElement[bool], latest: int | None = None
) -> list[Object]:
    query = select(objects).where(objects.c.campaign == campaign, *where)
    if latest:
        query = query.order_by(objects.c.version.desc()).limit(latest)
    found = (await connection.execute(query)).all()
    if not found:
        return []
    theirs = damage_notes.c.campaign == campaign, damage_notes.c.object.in_([row.id for row in found])
    notes = await connection.execute(select(damage_notes).where(*theirs).order_by(*damage_notes.primary_key))
    return rows.to_objects(found, notes)


async def answer(connection: AsyncConnection, campaign: int, question: archive.Question[Any]) -> object:
    key = {"campaign": campaign}
    match question:
        case archive.ById(kind, ids) if kind is Object:
            return await read_objects(connection, campaign, objects.c.id.in_(ids))
        case archive.ById(kind, ids):
            return [*map(rows.to_record, await connection.execute(BY_ID, key | {"kind": kind.KIND, "ids": ids}))]
        case Departed(viewer, name):
            where = [objects.c.state.not_in(("alive", "undone")), *_seen_by(viewer, objects.c.audience)]
            where += [] if name is None else [objects.c.folded_name == name]
            return await read_objects(connection, campaign, *where, latest=LATEST_DEPARTED if name is None else 1)
        case History():
            return await _history(connection, campaign, question)
        case Story():
            return await story.stretch(connection, campaign, question)
        case Ledger():
            return await entry_of(connection, campaign, question)
        case archive.Seals():
            return [Seeds(*row).seal for row in await connection.execute(SEEDS.limit(2), key)]
    return await unfinished.answer(connection, campaign, question)


async def _history(connection: AsyncConnection, campaign: int, page: History) -> list[Line]:
    query = select(facts).where(facts.c.campaign == campaign, *_seen_by(page.viewer, facts.c.audience))
    if page.object is not None:
        query = query.where(facts.c.object == page.object)
    place = tuple_(facts.c.entry, facts.c.line)
    if page.start:
        query = query.where(place < page.start if page.back else place > page.start)
    order = (facts.c.entry.desc(), facts.c.line.desc()) if page.back else (facts.c.entry, facts.c.line)
    return [*map(rows.to_line, await connection.execute(query.order_by(*order).limit(page.count)))]


def _seen_by(viewer: int, audience: ColumnElement[int]) -> Sequence[ColumnElement[bool]]:
    """`core.secrecy.sees`, for a query."""
    return () if viewer == GM else (audience.in_((TABLE, viewer)),)
