"""Anything that acts: a person, an arm, a ship, an idea."""

from typing import Literal, Self

from pydantic import Field

from core.basics import limits
from core.basics.frozen import Frozen
from core.basics.secrecy import GM, TABLE, UNKNOWN, sees
from core.basics.text import Name, Sentence
from core.engine.record import Id, Record, Reference, Shelf
from core.games.sheet import Modifier, Stat


class Player(Record):
    """One person's preferences. Its id is the person's."""

    KIND = "player"
    SECTION = "players"

    active: Id | None = None
    offer_fortune: bool = True

    def unmade(self) -> Self:
        return type(self)(id=self.id)

    def references(self) -> list[Reference]:
        return [("person", self.id), (Object, self.active)]


Purse = Literal["karma", "fortune"]
PURSES: tuple[Purse, ...] = ("karma", "fortune")
State = Literal["alive", "dead", "split", "merged", "disbanded", "undone"]


class Note(Frozen):
    text: Sentence
    fresh: bool = True  # taken since the object's last roll, so a Fortune Token can still shrug it off


class Change(Frozen):
    amount: int
    reason: Sentence = ""


class Object(Record):
    KIND = "object"
    SECTION = "objects"
    MOST_IN_PLAY = limits.OBJECTS

    name: Name
    controller: Id | None = None  # None is the GM's seat
    state: State = "alive"
    hidden: bool = False
    descriptions: tuple[Sentence, ...] = Field((), max_length=limits.LINES)
    stats: tuple[Stat, ...] = Field((), max_length=limits.LINES)
    karma: int = Field(0, ge=0, le=limits.POINTS)
    fortune: int = Field(0, ge=0, le=limits.POINTS)
    last_changes: dict[Purse, Change] = Field(default_factory=dict)
    damage: tuple[Note, ...] = Field((), max_length=limits.LINES)
    fresh_hits: int = Field(0, ge=0)
    modifiers: tuple[Modifier, ...] = Field((), max_length=limits.MODIFIERS)
    barred: tuple[Sentence, ...] = Field((), max_length=limits.LINES)  # tasks that it may not try again
    is_group: bool = False
    group: Id | None = None

    @property
    def alive(self) -> bool:
        return self.state == "alive"

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state == "alive" else None

    @property
    def audience(self) -> int:
        return (self.controller or GM) if self.hidden else TABLE

    def name_for(self, viewer: int) -> str:
        return self.name if sees(viewer, self.audience) else UNKNOWN

    def points(self, purse: Purse) -> int:
        return self.karma if purse == "karma" else self.fortune

    def unmade(self) -> Self:
        return self.but(state="undone", karma=0, fortune=0, group=None)

    def references(self) -> list[Reference]:
        return [("person", self.controller), (Object, self.group)]

    def needs_in_play(self) -> list[Reference]:
        return [(Object, self.group)]
