"""A ready-made character, which any one player may take."""

from typing import Self

from core.adventures.format import ACharacter
from core.basics import limits
from core.engine.record import Id, Record, Reference, Shelf


class ReadyMade(Record):
    """One that is taken stays on the card, and in a download, as it was first written."""

    KIND = "ready_made"
    SECTION = "ready_made"
    SINCE = 2
    MOST_IN_PLAY = limits.READY_MADE

    character: ACharacter
    taker: Id | None = None
    withdrawn: bool = False

    @property
    def shelf(self) -> Shelf | None:
        return None if self.withdrawn else "live"

    def unmade(self) -> Self:
        return self.but(withdrawn=True)

    def references(self) -> list[Reference]:
        return [("person", self.taker)]
