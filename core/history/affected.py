"""Whom an undo concerns, and which of them can be told in public."""

from collections.abc import Iterator
from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.history.ledger import Entry
from core.objects.players import lead
from core.objects.records import Object
from core.tasks.records import Task
from core.tasks.waiting import task_audience


class Affected(NamedTuple):
    openly: list[int]  # the table saw their part in the move
    secretly: list[int]  # they know of their part in it, but the table doesn't


def affected(draft: Draft, entry: Entry) -> Affected:
    """For a draft on which the entry has been undone."""
    people = [player for obj in _objects_in_sight(draft, entry) for player in _players(draft, obj)]
    if all(event.audience == TABLE and not event.ANONYMOUS for event in entry.events):
        people.append(entry.actor)
    openly = [person for person in dict.fromkeys(people) if person and person != draft.me]
    knowing = dict.fromkeys(event.audience for event in entry.events if event.audience > TABLE)
    return Affected(openly, [person for person in knowing if person != draft.me and person not in openly])


def _objects_in_sight(draft: Draft, entry: Entry) -> list[Object]:
    """Those that the table saw take part."""
    ids = [event.object for event in entry.events if event.audience == TABLE]
    for task in draft.changed(Task):
        if task_audience(draft, task) == TABLE:
            ids += [task.object, task.against]
    return [obj for obj in draft.many(Object, dict.fromkeys(filter(None, ids))) if not obj.hidden]


def _players(draft: Draft, obj: Object) -> Iterator[int | None]:
    """Its player now, and the one from whom the undo took it."""
    yield lead(draft, obj)
    before, _ = draft.changes.get((Object, obj.id), (None, obj))
    if isinstance(before, Object):
        yield lead(draft, before)
