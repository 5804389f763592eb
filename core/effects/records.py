"""The GM's own effects."""

from typing import Self

from core.basics import limits
from core.engine.record import Record, Shelf
from core.games.effects import Effect


class HouseEffect(Record):
    """An effect that the GM added."""

    KIND = "effect"
    SECTION = "effects"
    SINCE = 1
    MOST_IN_PLAY = limits.EFFECTS

    effect: Effect
    removed: bool = False

    @property
    def shelf(self) -> Shelf | None:
        return None if self.removed else "live"

    def unmade(self) -> Self:
        return self.but(removed=True)
