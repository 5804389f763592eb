"""Questions about a campaign's past.

The past is too large to hold in memory and the core may not read it. So a move that needs some raises `Unread`;
the keeper fetches the answer and runs the move again from the start.
"""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from core.dice import Seal
from core.records import Fact, Line, Object, Record, Roll

A = TypeVar("A")


class Question(Generic[A]):
    """Its answer is an `A`."""


class Unread(Exception):
    def __init__(self, question: Question[A]) -> None:
        self.question = question


@dataclass(frozen=True)
class ById(Question[list[Record]]):
    kind: type[Record]
    ids: tuple[int, ...]


@dataclass(frozen=True)
class Departed(Question[list[Object]]):
    """The latest objects to have left play that the viewer may see; only those with this folded name, if given."""

    viewer: int
    key: str | None = None


@dataclass(frozen=True)
class RollsOf(Question[list[Roll]]):
    """Every roll that this object made or opposed which waits for a choice or is still secret."""

    object: int


@dataclass(frozen=True)
class History(Question[list[Line]]):
    """The lines that a viewer may see, nearest first, going back or forward from an entry and line."""

    viewer: int
    object: int | None
    start: tuple[int, int] | None
    back: bool
    count: int


class Entry(NamedTuple):
    number: int
    undone: bool
    undoes: int | None
    befores: list[tuple[type[Record], int, Record | None]] | None  # None if the move is final
    facts: list[Fact]
    actor: int | None

    @property
    def undoable(self) -> bool:
        return self.befores is not None and self.undoes is None


@dataclass(frozen=True)
class Ledger(Question[Entry | None]):
    """One entry. Or else the last that still stands, and is neither an undo nor private to someone besides the GM."""

    number: int | None
    gm: int | None = None


@dataclass(frozen=True)
class Seals(Question[list[Seal]]):
    """The seal in force, then the one before it if there is one."""
