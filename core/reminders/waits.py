"""What a public ping may be about: that which holds up play, where the whole table can see whom it waits for."""

from collections.abc import Iterator
from copy import copy
from functools import singledispatch
from itertools import takewhile
from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.engine.record import Record
from core.engine.watching import Source
from core.languages import ENGLISH, Language
from core.objects.players import party
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks.records import Task
from core.tasks.shares import undealt
from core.tasks.waiting import task_audience
from core.todo.waits import Wait, waits


class Holdup(NamedTuple):
    key: str  # the same for as long as it is the same wait, so that it is pinged once
    account: int
    source: Source  # what its card is a drawing of
    record: Source  # what waits
    since: int  # the entry that wrote it. An undo puts a record back with its old one


class Holdups(NamedTuple):
    hours: int
    channels: frozenset[int]
    found: list[Holdup]
    language: Language = ENGLISH


@singledispatch
def stage_of(record: Record, draft: Draft, wait: Wait) -> str | None:
    """What tells this wait from the record's others. None if it is secret, as it is until its feature says not."""
    return None


@stage_of.register
def _task(task: Task, draft: Draft, wait: Wait) -> str | None:
    return task.state if task_audience(draft, task) == TABLE else None


@stage_of.register
def _roll(roll: Roll, draft: Draft, wait: Wait) -> str | None:
    asks_in_secret = roll.asking is not None and draft.get(Object, roll.asking).hidden
    return None if roll.secret or asks_in_secret else str(roll.version)


def holdups(draft: Draft) -> Holdups:
    hours = 0 if draft.campaign.ended else draft.rules.remind_after
    return Holdups(hours, draft.channels, list(_holdups(draft)) if hours else [], draft.language)


def _holdups(draft: Draft) -> Iterator[Holdup]:
    gm = _seen_by(draft, draft.campaign.gm)
    for wait in takewhile(lambda wait: wait.pressing, waits(gm)):
        record, stage = wait.record, stage_of(wait.record, gm, wait)
        if stage is not None and (account := draft.account(wait.person)):
            key = f"{record.KIND}:{record.id}:{wait.part or ''}:{stage}:{wait.person}"
            shown = record.number if isinstance(record, Task) else record.id  # shares have one card
            yield Holdup(key, account, (record.KIND, shown), (record.KIND, record.id), record.version)
    for person in filter(None, (hero.controller for hero in party(draft))):
        for like, hero in undealt(_seen_by(draft, person)):  # the GM's list has no share that is still to be dealt
            if task_audience(draft, like) == TABLE and (account := draft.account(person)):
                key = f"undealt:{like.number}:{person}"
                since = max(like.version, hero.version)
                yield Holdup(key, account, (like.KIND, like.number), (like.KIND, like.id), since)


def _seen_by(draft: Draft, person: int) -> Draft:
    theirs = copy(draft)
    theirs.me = person
    return theirs
