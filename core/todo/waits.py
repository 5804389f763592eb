"""Everything that waits, in the order in which someone should see it. Each feature adds its own."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from core.basics.hooks import Gather
from core.engine.draft import Draft
from core.engine.record import Record


class Urgency(Enum):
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
PRESSING = (Urgency.SCENE, Urgency.ROLL, Urgency.TASK)


def waits(draft: Draft) -> Iterator[Wait]:
    """What waits on the caller, and for the GM what waits on anyone. History is read only as far as this is."""
    sides = (True, False) if draft.is_gm else (True,)
    order = [(urgency, own) for own in sides for urgency in PRESSING]
    order += [(urgency, own) for urgency in Urgency if urgency not in PRESSING for own in sides]
    for urgency, own in order:
        for wait in SOURCES[urgency](draft, own):
            if draft.is_gm or wait.person == draft.me:
                yield wait._replace(pressing=urgency in PRESSING)


def whose(draft: Draft, own: bool, found: Iterable[Wait]) -> Iterator[Wait]:
    return (wait for wait in found if (wait.person == draft.me) == own)
