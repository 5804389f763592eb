"""The GM's own effects, and the situations that lie over the whole scene."""

from typing import Self

from pydantic import Field

from core.basics import limits
from core.engine.record import Record, Shelf
from core.games.effects import Effect
from core.games.situations.shipped import Situations

BACKDROP = 1  # its id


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


class Backdrop(Record):
    """The situations that reach every roll. A task, a battle or a challenge keeps its own."""

    KIND = "backdrop"
    SECTION = "backdrops"
    SINCE = 2
    MOST_IN_PLAY = 1

    id: int = Field(ge=BACKDROP, le=BACKDROP)
    situations: Situations = ()

    def unmade(self) -> Self:
        return self.but(situations=())
