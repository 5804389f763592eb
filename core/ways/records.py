"""The GM's own ways."""

from typing import Self

from core.basics import limits
from core.engine.record import Record, Shelf
from core.games.ways import Way


class HouseWay(Record):
    KIND = "way"
    SECTION = "ways"
    SINCE = 2
    MOST_IN_PLAY = limits.WAYS

    way: Way
    removed: bool = False

    @property
    def shelf(self) -> Shelf | None:
        return None if self.removed else "live"

    def unmade(self) -> Self:
        return self.but(removed=True)
