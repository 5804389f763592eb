"""Reading the story out of history. The database passes over the bookkeeping, so a page costs what is on it."""

from typing import Any

from sqlalchemy import JSON, ColumnElement, Select, cast, or_, select, tuple_, type_coerce
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import rows
from bot.storage.tables import facts, records
from bot.storage.unfinished import fields
from core.basics.secrecy import TABLE
from core.engine.events import Line
from core.engine.record import Record
from core.engine.watching import ENTRY, Source
from core.history.views import Bookmark
from core.rolls.records import Roll
from core.story.passages import passage_of, rests_on, told_kinds
from core.story.recaps import Placed, Story, Stretch

LEAST_READ = 10  # lines at a time


async def stretch(connection: AsyncConnection, campaign: int, question: Story) -> Stretch:
    found, past, size = Stretch([], set()), question.past, max(question.count, LEAST_READ)
    candidates = _candidates(connection, campaign, question).limit(size)
    while True:
        query = candidates.where(*_ahead(question, past))
        lines = [*map(rows.to_line, await connection.execute(query))]
        rested_on = await _records(connection, campaign, lines)
        for line in lines:
            past, source = (line.entry, line.line), rests_on(line.event)
            found.sources.update([source] if source else [])
            if passage := passage_of(line.event, rested_on.get(source)):
                found.passages.append(Placed(past, past, passage))
                found.sources.add((ENTRY, line.entry))
            if len(found.passages) == question.count:
                return found
        if len(lines) < size:
            return found


def _ahead(question: Story, past: Bookmark | None) -> list[ColumnElement[bool]]:
    """The range itself narrows. Given two bounds on one side, SQLite may search from the further."""
    first, last, place = question.first, question.last, tuple_(facts.c.entry, facts.c.line)
    if past is None:
        return [facts.c.entry.between(first, last)]
    if question.back:
        return [facts.c.entry.between(first, min(last, past[0])), place < past]
    return [facts.c.entry.between(max(first, past[0]), last), place > past]


def _candidates(connection: AsyncConnection, campaign: int, question: Story) -> Select[*tuple[Any, ...]]:
    event = type_coerce(facts.c.data, JSON) if connection.dialect.name == "sqlite" else cast(facts.c.data, JSON)
    roll = event["roll"].as_integer()
    its_roll = select(records.c.id).where(records.c.campaign == campaign, records.c.kind == Roll.KIND)
    query = select(facts).where(
        facts.c.campaign == campaign,
        facts.c.audience == TABLE,
        ~facts.c.undone,
        event["kind"].as_string().in_(told_kinds()),
        roll.is_(None) | its_roll.where(records.c.id == roll, _may_be_told(fields(connection))).exists(),
    )
    return query.order_by(*(column.desc() if question.back else column for column in (facts.c.entry, facts.c.line)))


def _may_be_told(roll: ColumnElement[Any]) -> ColumnElement[bool]:
    """Every roll that `passage_of` tells, or still could. Most of a long history is rolls that it never will."""
    has_purpose = (roll["stakes", "what"].as_string() != "") | roll["task"].as_string().is_not(None)
    narration = roll["result", "narration"].as_string()
    return or_(
        has_purpose & roll["context"].as_string().is_(None),
        narration != "",
        records.c.shelf.is_not(None) & narration.is_not(None),
    )


async def _records(connection: AsyncConnection, campaign: int, lines: list[Line]) -> dict[Source | None, Record]:
    wanted = [source for line in lines if (source := rests_on(line.event))]
    found: dict[Source | None, Record] = {}
    for kind in {kind for kind, _ in wanted}:
        ids = [id for each, id in wanted if each == kind]
        query = select(records.c.kind, records.c.data).where(records.c.campaign == campaign, records.c.kind == kind)
        read = map(rows.to_record, await connection.execute(query.where(records.c.id.in_(ids))))
        found |= {(kind, record.id): record for record in read}
    return found
