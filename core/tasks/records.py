"""Something to attempt, and the terms of its one roll."""

from typing import Literal, Self

from core.basics import limits
from core.basics.secrecy import TABLE
from core.engine.record import Id, Record, Reference, Shelf
from core.games import AnyTerms
from core.objects.records import Object
from core.rolls.records import AnyContext, Roll, Stakes


class Task(Record):
    KIND = "task"
    SECTION = "tasks"
    MOST_IN_PLAY = limits.OPEN_TASKS

    object: Id
    stakes: Stakes
    terms: AnyTerms
    state: Literal["proposed", "open", "rolled", "closed", "declined"] = "open"
    suggested: bool = False  # the proposal came with the player's own terms
    against: Id | None = None
    batch: Id | None = None  # a task for everyone is one task each, and they all go by the first one's number
    blind: bool = False
    private_to: Id = TABLE
    context: AnyContext | None = None
    roll: Id | None = None

    @property
    def number(self) -> int:
        return self.batch or self.id

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state in ("proposed", "open") else None

    def unmade(self) -> Self:
        return self.but(state="closed", roll=None)

    def references(self) -> list[Reference]:
        return [(Roll, self.roll), *self.needs_in_play(), *(self.context.references() if self.context else ())]

    def needs_in_play(self) -> list[Reference]:
        return [(Object, self.object), (Object, self.against)]
