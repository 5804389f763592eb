"""Questions about the rolls that are not over."""

from dataclasses import dataclass
from typing import NamedTuple

from core.engine.archive import Question
from core.engine.record import Shelf
from core.rolls.records import Roll


@dataclass(frozen=True)
class RollsOf(Question[list[Roll]]):
    """Every roll that this object made or opposed which waits for a choice or is still secret."""

    object: int
    since: int  # the entry that made the object, or an earlier one


@dataclass(frozen=True)
class Pending(Question[list[Roll]]):
    """Every roll that is stalled or holds something back. However long the campaign, they are few."""


class Pile(NamedTuple):
    shelf: Shelf
    theirs: bool  # it asks one of the objects in question, or is the person's own roll with no object


@dataclass(frozen=True)
class Unfinished(Question[list[Roll]]):
    """The latest `count` rolls of each pile, newest first."""

    piles: tuple[Pile, ...]
    objects: frozenset[int]
    person: int | None
    count: int

    def pile_of(self, roll: Roll) -> Pile | None:
        own = roll.object is None and roll.person == self.person
        return Pile(roll.shelf, roll.asking in self.objects or own) if roll.shelf else None


class Unseen(NamedTuple):
    """Secret throws that the table has never seen."""

    throws: int = 0
    undone: int = 0  # of those


@dataclass(frozen=True)
class SecretThrows(Question[Unseen]):
    """Those in the rolls that this person began, and in anyone's rolls for this task."""

    person: int
    task: int | None
