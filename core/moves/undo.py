"""Taking back any move, from the records that it changed."""

from core.archive import Entry, Ledger
from core.draft import Draft
from core.refusal import Refusal
from core.views.consistency import contradictions


def undo(draft: Draft, number: int | None = None) -> Entry:
    draft.require_gm("undo")
    entry = draft.ask(Ledger(number))
    if entry is None and number and 0 < number < draft.entry:
        raise Refusal(f"Entry {number} was imported, and imported history can't be undone.")
    if entry is None:
        raise Refusal("There is no such entry. /history shows their numbers.")
    if entry.undone:
        raise Refusal(f"Entry {entry.number} was undone already.")
    if entry.befores is None:
        raise Refusal(
            f"Entry {entry.number} can't be undone. Reveals, handovers, imports, undos and changes to where "
            "the campaign is played are final. To undo something earlier, give its number from /history."
        )
    for kind in dict.fromkeys(kind for kind, _, _ in entry.befores):
        draft.many(kind, [id for each, id, _ in entry.befores if each is kind])  # one read a kind, not one a record
    pairs = [(before, draft.get(kind, id)) for kind, id, before in entry.befores]
    # A record's version is the entry that wrote it, so a different one names the entry in the way.
    if later := [now.version for _, now in pairs if now.version != entry.number]:
        raise _in_the_way(entry, max(later), "it changed the same thing")
    for before, now in pairs:
        if before:
            draft.restore(before)
        else:
            draft.put(now.unmade())
    for fault, records in contradictions(draft):
        versions = [record.version for record in records if record.version != draft.entry]
        raise _in_the_way(entry, max(versions, default=entry.number), fault)
    draft.undoes, draft.final = entry.number, True
    for object_id, audience in dict.fromkeys((fact.object, fact.audience) for fact in entry.facts):
        fact = next(each for each in entry.facts if (each.object, each.audience) == (object_id, audience))
        draft.tell("undid", audience=audience, object=object_id, name=fact.name if object_id else "")
    return entry


def _in_the_way(entry: Entry, other: int, why: str) -> Refusal:
    return Refusal(
        f"Entry {entry.number} can't be undone, because entry {other} is in the way: {why}. Undo that first."
    )
