"""Something to attempt, and the terms of its one roll."""

from typing import Literal, Self

from core.frozen import Frozen
from core.records.base import Id, Record, Shelf
from core.records.battle import Bout
from core.secrecy import TABLE
from core.systems import AnyTerms
from core.text import Sentence

Setter = Literal["gm", "player", "challenge"]


class Stakes(Frozen):
    what: Sentence = ""
    success: Sentence = ""
    failure: Sentence = ""


class Task(Record):
    KIND = "task"

    object: Id
    stakes: Stakes
    terms: AnyTerms
    state: Literal["proposed", "open", "rolled", "closed", "declined"] = "open"
    suggested: bool = False  # the proposal came with the player's own terms
    against: Id | None = None
    batch: Id | None = None  # a task for everyone is one task each, and they all go by the first one's number
    blind: bool = False
    private_to: Id = TABLE
    bout: Bout | None = None
    roll: Id | None = None

    @property
    def number(self) -> int:
        return self.batch or self.id

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state in ("proposed", "open") else None

    def unmade(self) -> Self:
        return self.but(state="closed", roll=None)
