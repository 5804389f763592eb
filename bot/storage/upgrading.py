"""Rewriting every stored record, event and undo snapshot in the latest form."""

from collections.abc import Callable

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Table, bindparam, select, tuple_, update

from bot.storage import rows, tables
from bot.storage.rows import AnyRow, Values
from core.engine.record import KINDS
from core.engine.upgrades import FORM, upgraded_event, upgraded_record

BATCH = 1000


def upgrade_rows(connection: Connection) -> None:
    form = connection.scalar(select(tables.stored_form.c.version))
    if form is None or form == FORM:
        return
    _rewrite(connection, tables.records, lambda row: _record(row, form))
    _rewrite(
        connection, tables.objects, lambda row: {"data": _json(upgraded_record("object", from_json(row.data), form))}
    )
    _rewrite(connection, tables.facts, lambda row: {"data": _json(upgraded_event(from_json(row.data), form))})
    _rewrite(connection, tables.ledger, lambda row: {"befores": row.befores and _befores(row.befores, form)})
    connection.execute(update(tables.stored_form).values(version=FORM))


def _record(row: AnyRow, form: int) -> Values:
    record = KINDS[row.kind].model_validate(upgraded_record(row.kind, from_json(row.data), form))
    values = rows.record_values(row.campaign, record)
    return {name: values[name] for name in ("shelf", "asking", "data")}


def _befores(data: str, form: int) -> str:
    return _json([(kind, id, before and upgraded_record(kind, before, form)) for kind, id, before in from_json(data)])


def _json(value: object) -> str:
    return to_json(value).decode()


def _rewrite(connection: Connection, table: Table, upgraded: Callable[[AnyRow], Values]) -> None:
    keys = list(table.primary_key)
    change = update(table).where(*(key == bindparam(f"is_{key.name}") for key in keys))
    query = first = select(table).order_by(*keys).limit(BATCH)
    while batch := connection.execute(query).all():
        places = [{f"is_{key.name}": row._mapping[key] for key in keys} for row in batch]
        connection.execute(change, [place | upgraded(row) for place, row in zip(places, batch, strict=True)])
        query = first.where(tuple_(*keys) > tuple(places[-1].values()))
