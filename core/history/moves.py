"""Taking back any move, from the records that it changed."""

from core.basics.refusal import Refusal
from core.basics.secrecy import GM, TABLE
from core.basics.words import msg
from core.engine.consistency import contradictions
from core.engine.draft import Draft
from core.engine.record import Record
from core.history.events import Undid
from core.history.later import in_the_way, without
from core.history.ledger import Entry, Ledger
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks.records import Task
from core.tasks.waiting import task_audience


def undo(draft: Draft, number: int | None = None) -> Entry:
    """With no number, the latest move that the GM could see."""
    draft.require_gm()
    entry = _undoable(draft, number)
    for before, now in _written_by(draft, entry):
        if now.version != entry.number:  # a record's version is the entry that wrote it, so this names a later one
            draft.put(without(draft, entry, before, now))
        elif isinstance(now, Roll) and isinstance(before, Roll):
            draft.restore(now.back_to(before))
        elif before:
            draft.restore(before)
        else:
            draft.put(now.unmade())
    draft.undoes = entry.number
    _require_consistent(draft, entry)
    _keep_tasks_secret(draft)
    _tell(draft, entry)
    return entry


def _undoable(draft: Draft, number: int | None) -> Entry:
    entry = draft.ask(Ledger(number, draft.me))
    if entry is None and number and 0 < number < draft.entry:
        raise Refusal(msg("Entry {number} was imported, and imported history can't be undone.", number=number))
    if entry is None:
        raise Refusal(msg("There is no such entry. /history shows their numbers."))
    if entry.undone:
        raise Refusal(msg("Entry {number} was undone already.", number=entry.number))
    if not entry.undoable:
        raise Refusal(
            msg(
                "Entry {number} can't be undone. Reveals, handovers, imports, undos and changes to where "
                "the campaign is played are final. To undo something earlier, give its number from /history.",
                number=entry.number,
            )
        )
    return entry


def _written_by(draft: Draft, entry: Entry) -> list[tuple[Record | None, Record]]:
    """Each record as it was before the entry and as it is now. The latest written comes first."""
    befores = entry.befores or []
    for kind in dict.fromkeys(kind for kind, _, _ in befores):
        draft.many(kind, [id for each, id, _ in befores if each is kind])  # one read a kind, not one a record
    pairs = [(before, draft.get(kind, id)) for kind, id, before in befores]
    return sorted(pairs, key=lambda pair: -pair[1].version)


def _require_consistent(draft: Draft, entry: Entry) -> None:
    for fault, records in contradictions(draft):
        versions = [record.version for record in records if record.version != draft.entry]
        raise in_the_way(draft, entry, max(versions, default=entry.number), fault)


def _keep_tasks_secret(draft: Draft) -> None:
    """A secret task may open again after its object was revealed."""
    for task in draft.changed(Task):
        began_secret = task.id < 0 and not (task.batch or task.context)
        if task.shelf and began_secret and task_audience(draft, task) == TABLE:
            draft.restore(task.but(private_to=draft.get(Object, task.object).controller or GM))


def _tell(draft: Draft, entry: Entry) -> None:
    """Once in each history that held the move."""
    names: dict[tuple[int | None, int], str] = {}
    for event in entry.events:
        names.setdefault((event.object, event.audience), event.name if event.object else "")
    for (id, audience), name in names.items():
        draft.tell(Undid(object=id, name=name), audience=audience)
