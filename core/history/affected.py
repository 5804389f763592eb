"""Whom an undo concerns, and which of them can be told in public."""

from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.history.ledger import Entry
from core.objects.finding import lead
from core.objects.records import Object
from core.tasks.records import Task
from core.tasks.waiting import task_audience


class Affected(NamedTuple):
    openly: list[int]  # the table saw their part in the move
    secretly: list[int]  # they know of their part in it, but the table doesn't


def affected(draft: Draft, entry: Entry) -> Affected:
    """For a draft on which the entry has been undone."""
    public = [event for event in entry.events if event.audience == TABLE]
    tasks = [task for task in draft.changed(Task) if task_audience(draft, task) == TABLE]
    ids = [event.object for event in public] + [id for task in tasks for id in (task.object, task.against)]
    people: list[int | None] = []
    for obj in draft.many(Object, dict.fromkeys(filter(None, ids))):
        if not obj.hidden:
            before, _ = draft.changes.get((Object, obj.id), (obj, obj))
            people += [lead(draft, each) for each in (obj, before) if isinstance(each, Object)]
    if len(public) == len(entry.events) and not any(
        event.ANONYMOUS for event in public
    ):  # a hidden fighter's moves are public too
        people.append(entry.actor)
    openly = [person for person in dict.fromkeys(people) if person and person != draft.me]
    knowing = dict.fromkeys(event.audience for event in entry.events if event.audience > TABLE)
    return Affected(openly, [person for person in knowing if person != draft.me and person not in openly])
