"""Whom an undo concerns, and which of them can be told in public."""

from typing import NamedTuple

from core.archive import Entry
from core.draft import Draft
from core.records import Battle, Object, Task
from core.secrecy import TABLE
from core.views.objects import lead
from core.views.waiting import task_audience


class Affected(NamedTuple):
    openly: list[int]  # the table saw their part in the move
    secretly: list[int]  # they know of their part in it, but the table doesn't


def affected(draft: Draft, entry: Entry) -> Affected:
    """For a draft on which the entry has been undone."""
    public = [fact for fact in entry.facts if fact.audience == TABLE]
    tasks = [task for task in draft.changed(Task) if task_audience(draft, task) == TABLE]
    ids = [fact.object for fact in public] + [id for task in tasks for id in (task.object, task.against)]
    people: list[int | None] = []
    for obj in draft.many(Object, dict.fromkeys(filter(None, ids))):
        if not obj.hidden:
            before, _ = draft.changes.get((Object, obj.id), (obj, obj))
            people += [lead(draft, each) for each in (obj, before) if isinstance(each, Object)]
    if len(public) == len(entry.facts) and not draft.changed(Battle):  # a hidden fighter's moves are public too
        people.append(entry.actor)
    openly = [person for person in dict.fromkeys(people) if person and person != draft.me]
    knowing = dict.fromkeys(fact.audience for fact in entry.facts if fact.audience > TABLE)
    return Affected(openly, [person for person in knowing if person != draft.me and person not in openly])
