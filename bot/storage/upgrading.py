"""Reading every stored record, event and undo snapshot through the chain of upgrades: to rewrite it, or to check it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection, Table, bindparam, func, select, tuple_, update

from bot.progress import Watch
from bot.storage import rows, tables
from bot.storage.rows import FAULTS, AnyRow, Values
from core.engine.record import KINDS, Record
from core.engine.upgrades import FORM, Stored, upgraded_event, upgraded_record
from core.objects.records import Object

BATCH = 200


class Reading(NamedTuple):
    """What each row is read with."""

    connection: Connection
    form: int
    rewrite: bool


class Source(NamedTuple):
    table: Table
    columns: Sequence[str]  # that are read besides the key. The first release has them all
    upgraded: Callable[[AnyRow, Reading], Values]


def upgrade_rows(connection: Connection, form: int, watch: Watch) -> Counter[int]:
    """A row that can't be read stays as it is. Returns how many such rows each campaign has."""
    unreadable = _go_through(Reading(connection, form, rewrite=True), lambda share: watch(f"Upgrading: {share:.0%}"))
    connection.execute(update(tables.stored_form).values(version=FORM))
    return unreadable


def unreadable_rows(connection: Connection, form: int, watch: Watch) -> Counter[int]:
    """How many each campaign has. It changes nothing."""
    return _go_through(Reading(connection, form, rewrite=False), lambda share: watch(f"Reading campaigns: {share:.0%}"))


def _go_through(reading: Reading, report: Callable[[float], None]) -> Counter[int]:
    connection, unreadable, done = reading.connection, Counter[int](), 0
    total = sum(connection.scalar(select(func.count()).select_from(source.table)) or 0 for source in SOURCES)
    for source in SOURCES:
        keys = list(source.table.primary_key)
        change = update(source.table).where(*(key == bindparam(f"is_{key.name}") for key in keys))
        for batch in _batches(connection, source):
            changes = []
            for row in batch:
                try:
                    place = {f"is_{key.name}": value for key, value in zip(keys, row, strict=False)}
                    changes.append(place | source.upgraded(row, reading))
                except FAULTS:
                    unreadable[row.campaign] += 1
            if changes and reading.rewrite:
                connection.execute(change, changes)
            done += len(batch)
            report(done / max(total, done))
    return unreadable


def _batches(connection: Connection, source: Source) -> Iterator[Sequence[AnyRow]]:
    keys = list(source.table.primary_key)
    query = first = select(*keys, *(source.table.c[name] for name in source.columns)).order_by(*keys).limit(BATCH)
    while batch := connection.execute(query).all():
        yield batch
        query = first.where(tuple_(*keys) > tuple(batch[-1][: len(keys)]))


def _record(row: AnyRow, reading: Reading) -> Values:
    record = _read(row.kind, from_json(row.data), reading.form)
    return _only(rows.record_values(row.campaign, record), "shelf", "asking", "batch", "withheld", "data")


def _object(row: AnyRow, reading: Reading) -> Values:
    """Its notes are rows of their own, which are put right here."""
    notes, connection = tables.damage_notes, reading.connection
    its_own = notes.c.campaign == row.campaign, notes.c.object == row.id
    old_notes = connection.execute(select(notes).where(*its_own).order_by(notes.c.place)).all()
    obj = Object.model_validate(upgraded_record(Object.KIND, rows.whole_object(row, old_notes), reading.form))
    new_notes = rows.note_values(row.campaign, obj)
    if reading.rewrite and new_notes != [note._asdict() for note in old_notes]:
        connection.execute(notes.delete().where(*its_own))
        for note in new_notes:
            connection.execute(notes.insert(), note)
    return _only(
        rows.object_values(row.campaign, obj), *rows.OBJECT_COLUMNS - {"id"}, "folded_name", "audience", "data"
    )


def _event(row: AnyRow, reading: Reading) -> Values:
    event = rows.EVENT.validate_python(upgraded_event(from_json(row.data), reading.form))
    return rows.event_values(event)


def _befores(row: AnyRow, reading: Reading) -> Values:
    if row.befores is None:
        return {"befores": None}
    old = from_json(row.befores)
    new = [(KINDS[kind], id, before and _read(kind, before, reading.form)) for kind, id, before in old]
    return {"befores": rows.befores_json(new)}


def _read(kind: str, stored: Stored, form: int) -> Record:
    return KINDS[kind].model_validate(upgraded_record(kind, stored, form))


def _only(values: Values, *names: str) -> Values:
    return {name: values[name] for name in names}


SOURCES = (
    Source(tables.records, ["data"], _record),
    Source(tables.objects, [*rows.OBJECT_COLUMNS - {"id"}, "data"], _object),
    Source(tables.facts, ["data"], _event),
    Source(tables.ledger, ["befores"], _befores),
)
