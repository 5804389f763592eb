"""Records as rows, and back."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ParamSpec, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import Row

import core.features  # noqa: F401 (rows hold every feature's records and events)
from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.words import msg
from core.engine.events import AnyEvent, Event, Line
from core.engine.record import KINDS, Record
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks.records import Task

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

Values = dict[str, Any]
AnyRow = Row[*tuple[Any, ...]]
Before = tuple[type[Record], int, Record | None]

AT_A_TIME = 25
EVENT = TypeAdapter[Event](AnyEvent)
OBJECT_COLUMNS = {"id", "version", "name", "state", "karma", "fortune"}
FAULTS = (ValueError, LookupError, TypeError, AttributeError, Refusal)  # what reading a damaged row can raise
DAMAGED = msg(
    "Part of this campaign's stored data is damaged, so nothing was done. Ask whoever hosts the bot to run "
    "“tablekeeper doctor”. The GM can still use /campaign delete."
)


def refusing_damage(read: Callable[P, T]) -> Callable[P, T]:
    def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return read(*args, **kwargs)
        except FAULTS as error:
            log.warning("A stored row can't be read. Run `tablekeeper doctor` to see whose it is.")
            raise Refusal(DAMAGED) from error

    return guarded


def record_values(campaign: int, record: Record) -> Values:
    roll = record if isinstance(record, Roll) else None
    return {
        "campaign": campaign,
        "kind": record.KIND,
        "id": record.id,
        "version": record.version,
        "shelf": record.shelf,
        "asking": roll and (-roll.person if roll.object is None else roll.asking),
        "withheld": (roll and len(roll.withheld)) or None,
        "batch": record.batch if isinstance(record, Task) else None,
        "data": record.model_dump_json(),
    }


def object_values(campaign: int, obj: Object) -> Values:
    return {column: getattr(obj, column) for column in OBJECT_COLUMNS} | {
        "campaign": campaign,
        "folded_name": fold(obj.name),
        "audience": obj.audience,
        "data": obj.model_dump_json(exclude=OBJECT_COLUMNS | {"damage"}),
    }


def note_values(campaign: int, obj: Object) -> list[Values]:
    return [
        {"campaign": campaign, "object": obj.id, "place": place, "text": note.text, "fresh": note.fresh}
        for place, note in enumerate(obj.damage)
    ]


def fact_values(
    campaign: int, event: Event, entry: int, line: int, at: int, actor: int, undone: bool = False
) -> Values:
    place = {"campaign": campaign, "entry": entry, "line": line, "at": at, "actor": actor, "undone": undone}
    return place | event_values(event)


def event_values(event: Event) -> Values:
    return {"object": event.object, "audience": event.audience, "data": event.model_dump_json(exclude_defaults=True)}


def befores_json(befores: Iterable[Before]) -> str:
    return to_json([(kind.KIND, id, before) for kind, id, before in befores]).decode()


@refusing_damage
def to_befores(data: str) -> list[Before]:
    return [(KINDS[kind], id, before and KINDS[kind].model_validate(before)) for kind, id, before in from_json(data)]


@refusing_damage
def to_record(row: AnyRow) -> Record:
    return KINDS[row.kind].model_validate_json(row.data)


async def to_records(found: Iterable[AnyRow]) -> list[Record]:
    """A few at a time, so that other tables play on while many are read."""
    records = []
    for count, row in enumerate(found, 1):
        records.append(to_record(row))
        if count % AT_A_TIME == 0:
            await asyncio.sleep(0)
    return records


@refusing_damage
def to_objects(rows: Sequence[AnyRow], notes: Iterable[AnyRow]) -> list[Object]:
    damage = defaultdict[int, list[AnyRow]](list)
    for note in notes:
        damage[note.object].append(note)
    return [Object.model_validate(whole_object(row, damage[row.id])) for row in rows]


def whole_object(row: AnyRow, notes: Iterable[AnyRow]) -> Values:
    """As an export holds it."""
    columns = {column: getattr(row, column) for column in OBJECT_COLUMNS}
    return {**from_json(row.data), **columns, "damage": [{"text": note.text, "fresh": note.fresh} for note in notes]}


@refusing_damage
def to_line(row: AnyRow) -> Line:
    event = EVENT.validate_json(row.data)
    return Line(entry=row.entry, line=row.line, at=row.at, actor=row.actor, undone=row.undone, event=event)
