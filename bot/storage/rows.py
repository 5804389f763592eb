"""Records as rows, and back."""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import Row

import core.features  # noqa: F401 (rows hold every feature's records and events)
from core.basics.text import fold
from core.engine.events import AnyEvent, Event, Line
from core.engine.record import KINDS, Record
from core.objects.records import Object
from core.rolls.records import Roll

Values = dict[str, Any]
AnyRow = Row[*tuple[Any, ...]]
Before = tuple[type[Record], int, Record | None]

EVENT = TypeAdapter[Event](AnyEvent)
OBJECT_COLUMNS = {"id", "version", "name", "state", "karma", "fortune"}


def record_values(campaign: int, record: Record) -> Values:
    return {
        "campaign": campaign,
        "kind": record.KIND,
        "id": record.id,
        "version": record.version,
        "shelf": record.shelf,
        "asking": record.asking if isinstance(record, Roll) else None,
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
    return {
        "campaign": campaign,
        "entry": entry,
        "line": line,
        "at": at,
        "actor": actor,
        "object": event.object,
        "audience": event.audience,
        "undone": undone,
        "data": event.model_dump_json(exclude_defaults=True),
    }


def befores_json(befores: Iterable[Before]) -> str:
    return to_json([(kind.KIND, id, before) for kind, id, before in befores]).decode()


def to_befores(data: str) -> list[Before]:
    return [(KINDS[kind], id, before and KINDS[kind].model_validate(before)) for kind, id, before in from_json(data)]


def to_record(row: AnyRow) -> Record:
    return KINDS[row.kind].model_validate_json(row.data)


def to_objects(rows: Sequence[AnyRow], notes: Iterable[AnyRow]) -> list[Object]:
    damage: dict[int, list[Values]] = {}
    for note in notes:
        damage.setdefault(note.object, []).append({"text": note.text, "fresh": note.fresh})
    return [
        Object.model_validate(
            from_json(row.data)
            | {column: getattr(row, column) for column in OBJECT_COLUMNS}
            | {"damage": damage.get(row.id, ())}
        )
        for row in rows
    ]


def to_line(row: AnyRow) -> Line:
    event = EVENT.validate_json(row.data)
    return Line(entry=row.entry, line=row.line, at=row.at, actor=row.actor, undone=row.undone, event=event)
