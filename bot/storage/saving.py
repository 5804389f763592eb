"""A finished draft as writes. No feature has any saving code of its own."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json
from sqlalchemy import ClauseElement, ColumnElement, Table, bindparam, case, delete, insert, select, tuple_, update

from bot.storage import posted, rows, tables
from bot.storage.reminders import scheduled_by
from bot.storage.rows import Values
from bot.storage.scrubbing import TYPED
from core.engine.draft import Draft
from core.engine.record import Record
from core.objects.records import Object
from core.objects.tally import Tally

CHUNK = 500  # rows of an import or deletion in one commit, so that other tables' moves get in between
# Children before parents.
PURGED = (
    tables.cards,
    tables.redraws,
    tables.reminders,
    tables.reminded,
    tables.facts,
    tables.ledger,
    tables.records,
    tables.damage_notes,
    tables.objects,
    tables.seeds,
    tables.people,
)


def statements(dialect_insert: Callable[[Table], Any]) -> dict[str, ClauseElement]:
    """Every write there is, in an order that keeps foreign keys."""

    def upsert(table: Table, *only: str) -> ClauseElement:
        statement = dialect_insert(table)
        changing = only or [column.name for column in table.c if not column.primary_key]
        rest = {name: statement.excluded[name] for name in changing}
        return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)  # type: ignore[no-any-return]

    def purge(table: Table) -> ClauseElement:
        some = select(*table.primary_key).where(matching(table, "campaign")[0]).limit(CHUNK).correlate(None)
        return delete(table).where(tuple_(*table.primary_key).in_(some))

    def scrub(table: Table) -> ClauseElement:
        row = matching(table, *(key.name for key in table.primary_key))
        return update(table).where(*row).values({name: bindparam(f"new_{name}") for name in TYPED[table]})

    def schedule(table: Table) -> ClauseElement:
        new = (statement := dialect_insert(table)).excluded
        sooner = case((new.due < table.c.due, new.due), else_=table.c.due)
        return statement.on_conflict_do_update(index_elements=["campaign"], set_={"due": sooner, "entry": new.entry})  # type: ignore[no-any-return]

    reminders, unmoved = tables.reminders, matching(tables.reminders, "campaign", "entry")
    errands, departures = tables.errands, tables.departures
    campaigns, channels, ledger, facts = tables.campaigns, tables.channels, tables.ledger, tables.facts
    return {
        "campaigns": upsert(campaigns, "whole"),
        "retirements": update(campaigns).where(*matching(campaigns, "id")).values(whole=False),
        "all unlinks": delete(channels).where(*matching(channels, "campaign")),
        "unlinks": delete(channels).where(*matching(channels, "id")),
        "channels": insert(channels),
        "people": insert(tables.people),
        "erasures": update(tables.people).where(*matching(tables.people, "campaign", "account")).values(account=None),
        "seeds": insert(tables.seeds),
        "objects": upsert(tables.objects),
        "old notes": delete(tables.damage_notes).where(*matching(tables.damage_notes, "campaign", "object")),
        "damage_notes": insert(tables.damage_notes),
        "records": upsert(tables.records),
        "ledger": insert(ledger),
        "facts": insert(facts),
        "undone entries": update(ledger).where(*matching(ledger, "campaign", "number")).values(undone=True),
        "undone facts": update(facts).where(*matching(facts, "campaign", "entry")).values(undone=True),
        "old cards": delete(tables.cards).where(*matching(tables.cards, "campaign", "message")),
        "cards": upsert(tables.cards),
        "redraws done": delete(tables.redraws).where(*matching(tables.redraws, "campaign", "kind", "id", "entry")),
        "redraws": upsert(tables.redraws),
        **{f"scrub {table.name}": scrub(table) for table in TYPED},
        "reminders": schedule(reminders),
        "reminders put off": update(reminders).where(*unmoved).values(due=bindparam("new_due")),
        "reminders done": delete(reminders).where(*unmoved),
        "reminded": insert(tables.reminded),
        "errands": insert(errands),
        "errands done": delete(errands).where(*matching(errands, "batch", "campaign")),
        "errands taken over": update(errands).where(*matching(errands, "batch")).values(account=None),
        "departures": upsert(departures),
        "old departures": delete(departures).where(*matching(departures, "guild")),
        **{f"purge {table.name}": purge(table) for table in PURGED},
        "purge campaigns": delete(campaigns).where(*matching(campaigns, "id")),
    }


def writes_for(draft: Draft, interaction: int, at: int) -> defaultdict[str, list[Values]]:
    table, campaign = draft.table, draft.table.id
    writes = defaultdict[str, list[Values]](list)
    for before, after in draft.changes.values():
        add_record(writes, campaign, after, before)
        if not isinstance(after, Tally) and after.shelf:  # `but` checks nothing, and loading must never fail
            whole = after.model_dump_json() if isinstance(after, Object) else writes["records"][-1]["data"]
            type(after).model_validate_json(whole)
    for person in range(len(table.accounts), len(draft.accounts)):
        writes["people"].append({"campaign": campaign, "id": person + 1, "account": draft.accounts[person]})
    if draft.channels is not table.channels:
        writes["unlinks"] = [{"is_id": id} for id in table.channels - draft.channels]
        writes["channels"] = [{"id": id, "campaign": campaign} for id in draft.channels - table.channels]
    if draft.undoes:
        writes["undone entries"] = [{"is_campaign": campaign, "is_number": draft.undoes}]
        writes["undone facts"] = [{"is_campaign": campaign, "is_entry": draft.undoes}]
    befores = ((kind, id, before) for (kind, id), (before, _) in draft.changes.items())
    entry = {
        "campaign": campaign,
        "number": draft.entry,
        "interaction": interaction,
        "befores": None if draft.final else rows.befores_json(befores),
        "dice": to_json(draft.dice.drawn).decode() if draft.dice.drawn else None,
        "secret": draft.dice.secret,
        "roll": draft.roll,
        "undoes": draft.undoes,
        "undone": False,
    }
    writes["ledger"], writes["redraws"] = [entry], posted.changed_by(draft)
    if draft.rules.remind_after:
        writes["reminders"] = scheduled_by(draft, at)
    writes["facts"] = [
        rows.fact_values(campaign, event, draft.entry, line, at, draft.me) for line, event in enumerate(draft.events)
    ]
    return writes


def add_record(writes: defaultdict[str, list[Values]], campaign: int, record: Record, before: Record | None) -> None:
    if not isinstance(record, Object):
        writes["records"].append(rows.record_values(campaign, record))
        return
    writes["objects"].append(rows.object_values(campaign, record))
    old_notes = before.damage if isinstance(before, Object) else ()
    if record.damage != old_notes:
        writes["old notes"] += [{"is_campaign": campaign, "is_object": record.id}] if old_notes else []
        writes["damage_notes"] += rows.note_values(campaign, record)


def matching(table: Table, *columns: str) -> list[ColumnElement[bool]]:
    return [table.c[column] == bindparam(f"is_{column}") for column in columns]
