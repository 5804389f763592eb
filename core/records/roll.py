"""A roll, from its first question to its last spent point."""

from typing import Literal, Self

from pydantic import Field

from core.dice import Die
from core.frozen import Frozen
from core.records.base import Id, Record, Shelf
from core.records.battle import Bout
from core.records.fact import Fact
from core.records.task import Setter, Stakes
from core.secrecy import TABLE
from core.systems import AnyResult, AnyTerms
from core.systems.shape import Choice, Consequence, Option, Scene
from core.text import Label

LEAVE = Choice(
    "leave",
    "It was rolled in secret. Does what it earns count?",
    default=("refuse",),
    buttons=(Option("allow", "It counts"), Option("refuse", "It doesn't")),
    by="gm",
    optional=True,
)


class Occasion(Frozen):
    """Who rolls, and what for."""

    person: Id  # who began it
    object: Id | None = None
    rival: Id | None = None
    # The names as the roll's audience knew them, so that its card outlives the objects.
    name: Label = ""
    rival_name: Label = ""
    stakes: Stakes = Stakes()
    set_by: Setter = "player"
    task: Id | None = None
    bout: Bout | None = None
    approach: tuple[Id, int] | None = None  # a challenge, and which of its approaches
    audience: Id = TABLE
    blind: bool = False

    @property
    def secret(self) -> bool:
        return self.audience != TABLE


class Roll(Record, Occasion):
    KIND = "roll"

    terms: AnyTerms
    result: AnyResult
    waiting: Literal["stalled", "optional"] | None = None
    asking: Id | None = None  # the object whose player has the choice
    dice: tuple[Die, ...] = ()
    facts: tuple[Fact, ...] = ()  # what it has done to the table
    withheld: tuple[Consequence, ...] = Field((), max_length=1000)  # what it will do once revealed
    by_gm: bool = False  # the GM made one of a player's moves
    hurt: bool = False  # its failure has been written up as damage
    void: bool = False
    called_off: bool = False  # it is void because its battle moved on, and not by an undo
    unseen: tuple[int, int] = (0, 0)  # when revealed: its person's other secret rolls, and how many were undone
    needs_leave: bool = False  # a player revealed it, so what it gains waits for the GM

    def choice(self, scene: Scene) -> Choice | None:
        return self.result.choice(scene) or (LEAVE if self.withheld and not self.secret else None)

    @property
    def shelf(self) -> Shelf | None:
        if self.void:
            return None
        if self.secret:
            return "secret stalled" if self.waiting == "stalled" else "secret"
        return "challenge" if self.waiting and self.approach else self.waiting

    def unmade(self) -> Self:
        return self.but(void=True, waiting=None, asking=None, facts=(), withheld=())
