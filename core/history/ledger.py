"""Questions about what has happened."""

from dataclasses import dataclass
from typing import NamedTuple

from core.engine.archive import Question
from core.engine.events import Event, Line
from core.engine.record import Record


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
    events: list[Event]
    actor: int | None

    @property
    def undoable(self) -> bool:
        return self.befores is not None and self.undoes is None


@dataclass(frozen=True)
class Ledger(Question[Entry | None]):
    """One entry. Or else the last that still stands, and is neither an undo nor private to someone besides the GM."""

    number: int | None
    gm: int | None = None
