"""The one thing that a library leaves in a campaign, besides copies."""

from typing import Literal, Self

from pydantic import Field

from core.basics import limits
from core.basics.words import Listed, listed
from core.engine.record import Record, Reference, Shelf
from core.objects.records import Object, quantity


class BroughtPoints(Record):
    """What a character had in another campaign, and gets here if the GM allows. Its id is the object's."""

    KIND = "brought_points"
    SECTION = "brought_points"
    SINCE = 2
    MOST_IN_PLAY = limits.OBJECTS

    karma: int = Field(0, ge=0, le=limits.POINTS)
    fortune: int = Field(0, ge=0, le=limits.POINTS)
    state: Literal["waiting", "allowed", "refused", "dropped"] = "waiting"

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state == "waiting" else None

    def unmade(self) -> Self:
        return self.but(state="dropped")

    def references(self) -> list[Reference]:
        return [(Object, self.id)]

    def needs_in_play(self) -> list[Reference]:
        return [(Object, self.id)]


def points_in_words(karma: int, fortune: int) -> Listed:
    return listed([quantity("karma", karma) if karma else None, quantity("fortune", fortune) if fortune else None])
