"""Questions about what is not over."""

from dataclasses import dataclass
from typing import NamedTuple

from core.archive import Question
from core.records import Battle, Roll, Task
from core.records.base import Shelf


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


@dataclass(frozen=True)
class Unspent(Question[list[Roll]]):
    """Every roll of a challenge that waits for a choice."""

    challenge: int


class Unseen(NamedTuple):
    rolls: int = 0
    undone: int = 0  # of those


@dataclass(frozen=True)
class SecretRolls(Question[Unseen]):
    """How many rolls a person has begun that the table has never seen."""

    person: int


@dataclass(frozen=True)
class Shares(Question[list[Task]]):
    """Everyone's share of a task for everyone, open or not."""

    batch: int


@dataclass(frozen=True)
class Fates(Question[list[Battle]]):
    """The battles that are over, with a fate still to be written."""
