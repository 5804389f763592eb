"""Taking back any move, from the records that it changed."""

from itertools import pairwise

from pydantic import ValidationError

from core.basics.refusal import Refusal
from core.basics.secrecy import GM, TABLE
from core.basics.words import Words
from core.engine.consistency import contradictions
from core.engine.draft import Draft
from core.engine.record import Record
from core.history.events import Undid
from core.history.ledger import Entry, Ledger
from core.history.reverting import SEPARABLE, Part, differences, reverted
from core.objects.records import Object, Player
from core.tasks.records import Task
from core.tasks.waiting import task_audience

MOST_LATER_CHANGES = 100  # to one object, that an undo reads its way back through


class InTheWay(Refusal):
    """Carries the later entry, so that it can be put into words."""

    def __init__(self, entry: Entry, other: Entry, why: Words) -> None:
        advice = "Undo that first." if other.undoable else "That one is final, so put this right by hand."
        super().__init__(
            f"Entry {entry.number} can't be undone, because entry {other.number} is in the way: {why}. {advice}"
        )
        self.other = other


def undo(draft: Draft, number: int | None = None) -> Entry:
    draft.require_gm()
    entry = _undoable(draft, number)
    befores = entry.befores or []
    for kind in dict.fromkeys(kind for kind, _, _ in befores):
        draft.many(kind, [id for each, id, _ in befores if each is kind])  # one read a kind, not one a record
    pairs = [(before, draft.get(kind, id)) for kind, id, before in befores]
    # A record's version is the entry that wrote it, so a different one names a later entry.
    for before, now in sorted(pairs, key=lambda pair: -pair[1].version):
        if now.version != entry.number:
            draft.put(_without(draft, entry, before, now))
        elif before:
            draft.restore(before)
        else:
            draft.put(now.unmade())
    for fault, records in contradictions(draft):
        versions = [record.version for record in records if record.version != draft.entry]
        raise _in_the_way(draft, entry, max(versions, default=entry.number), fault)
    _keep_tasks_secret(draft)
    draft.undoes = entry.number
    for object_id, audience in dict.fromkeys((event.object, event.audience) for event in entry.events):
        event = next(each for each in entry.events if (each.object, each.audience) == (object_id, audience))
        draft.tell(Undid(object=object_id, name=event.name if object_id else ""), audience=audience)
    return entry


def _undoable(draft: Draft, number: int | None) -> Entry:
    entry = draft.ask(Ledger(number, draft.me))
    if entry is None and number and 0 < number < draft.entry:
        raise Refusal(f"Entry {number} was imported, and imported history can't be undone.")
    if entry is None:
        raise Refusal("There is no such entry. /history shows their numbers.")
    if entry.undone:
        raise Refusal(f"Entry {entry.number} was undone already.")
    if not entry.undoable:
        raise Refusal(
            f"Entry {entry.number} can't be undone. Reveals, handovers, imports, undos and changes to where "
            "the campaign is played are final. To undo something earlier, give its number from /history."
        )
    return entry


def _without(draft: Draft, entry: Entry, before: Record | None, now: Record) -> Record:
    """A record that later entries wrote too, less this entry's part in it."""
    same_thing = "it changed the same thing"
    if not isinstance(now, SEPARABLE):
        raise _in_the_way(draft, entry, now.version, same_thing)
    states = _states(draft, now, entry.number)
    after = states[-1]
    if after.version != entry.number:
        raise _in_the_way(draft, entry, after.version, same_thing)
    if before is None and isinstance(now, Player):
        before = now.unmade()
    changed = differences(before or after, after)
    clashes = differences(after, now)
    if before:  # everything rests on an object's making
        clashes &= changed | _decisive(now)
    if clashes:
        writers = (draft.ask(Ledger(new.version)) for new, old in pairwise(states) if differences(old, new) & clashes)
        culprits = (other.number for other in writers if other and other.undoable and not other.undone)
        raise _in_the_way(draft, entry, next(culprits, now.version), same_thing)
    if before is None:
        return now.unmade()
    try:
        return type(now).model_validate(dict(reverted(now, before, changed)))
    except ValidationError:
        raise _in_the_way(draft, entry, now.version, "the sheet has no room left for what would come back") from None


def _decisive(record: Record) -> set[Part]:
    """Nothing comes back to an object that has since left play, nor a hidden past to a new player."""
    hidden = isinstance(record, Object) and record.hidden
    return {("state", None), ("controller", None)} if hidden else {("state", None)}


def _states(draft: Draft, now: Record, number: int) -> list[Record]:
    """What the record has been, newest first, back to how this entry left it if the ledger reaches that far."""
    states = [now]
    while states[-1].version > number and len(states) <= MOST_LATER_CHANGES:
        later = draft.ask(Ledger(states[-1].version))
        befores = (later and later.befores) or []
        earlier = next((before for kind, id, before in befores if (kind, id) == (type(now), now.id)), None)
        if earlier is None:
            break
        states.append(earlier)
    return states


def _keep_tasks_secret(draft: Draft) -> None:
    """A secret task may open again after its object was revealed."""
    for task in draft.changed(Task):
        began_secret = task.id < 0 and not (task.batch or task.context)
        if task.shelf and began_secret and task_audience(draft, task) == TABLE:
            draft.restore(task.but(private_to=draft.get(Object, task.object).controller or GM))


def _in_the_way(draft: Draft, entry: Entry, number: int, why: Words) -> Refusal:
    if number != entry.number and (other := draft.ask(Ledger(number))):
        return InTheWay(entry, other, why)
    return Refusal(f"Entry {entry.number} can't be undone, because later play rests on it: {why}.")
