"""Everything that waits, in the order in which someone should see it. Each feature adds its own."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from core.basics.hooks import Gather
from core.engine.draft import Draft
from core.engine.record import Record


class Urgency(Enum):
    TURN = auto()  # nobody can play on, so it comes first whoever it waits on
    SCENE = auto()  # the whole table waits
    ROLL = auto()
    TASK = auto()
    STORY = auto()  # from here on, nobody is held up
    OPTIONAL = auto()


class Wait(NamedTuple):
    record: Record
    person: int
    part: int | None = None  # if one record can wait for several things
    pressing: bool = True  # someone is held up. `waits` fills it in


# Each is asked for the caller's own waits, or else for everyone else's.
SOURCES = {urgency: Gather[[Draft, bool], Wait]() for urgency in Urgency}
PRESSING = (Urgency.TURN, Urgency.SCENE, Urgency.ROLL, Urgency.TASK)


def waits(draft: Draft) -> Iterator[Wait]:
    """What waits on the caller, and for the GM what waits on anyone. History is read only as far as this is."""
    sides = (True, False) if draft.is_gm else (True,)
    order = [(Urgency.TURN, own) for own in sides]
    order += [(urgency, own) for own in sides for urgency in PRESSING if urgency != Urgency.TURN]
    order += [(urgency, own) for urgency in Urgency if urgency not in PRESSING for own in sides]
    given = set()  # a battle's roll is also found among the rolls
    for urgency, own in order:
        for wait in SOURCES[urgency](draft, own):
            key = (wait.record.KIND, wait.record.id, wait.part)
            if key not in given and (draft.is_gm or wait.person == draft.me):
                given.add(key)
                yield wait._replace(pressing=urgency in PRESSING)


def whose(draft: Draft, own: bool, found: Iterable[Wait]) -> Iterator[Wait]:
    return (wait for wait in found if (wait.person == draft.me) == own)
