"""Anything that acts: a person, an arm, a ship, an idea."""

from typing import Literal, Self

from pydantic import Field

from core.basics import limits
from core.basics.frozen import Frozen
from core.basics.secrecy import GM, TABLE, sees
from core.basics.text import ONE_LINE, Label, Name, Sentence
from core.basics.words import Message, Words, msg, plural
from core.engine.record import Id, Record, Reference, Shelf
from core.games.sheet import Modifier, Stat
from core.objects.reasons import NO_REASON, Reason

LONGEST_EMOJI = 16  # code points
MOST_AIDS = 12  # competences, and as much gear, so that one menu holds them all
MOST_GM_NOTES = 15
LONGEST_PORTRAIT = 80_000  # characters of base64
WEBP_IN_BASE64 = r"^(UklG([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?)?$"


class Player(Record):
    """One person's preferences. Its id is the person's."""

    KIND = "player"
    SECTION = "players"
    SINCE = 1

    active: Id | None = None
    offer_fortune: bool = True

    def unmade(self) -> Self:
        return type(self)(id=self.id)

    def references(self) -> list[Reference]:
        return [("person", self.id), (Object, self.active)]


Purse = Literal["karma", "fortune"]
PURSES: tuple[Purse, ...] = ("karma", "fortune")
State = Literal["alive", "dead", "split", "merged", "disbanded", "dismissed", "undone"]


def quantity(purse: Purse, amount: int) -> Message:
    """A number of points, with its unit."""
    if purse == "karma":
        return plural("{count} karma", "{count} karma", amount)
    return plural("{count} Fortune Token", "{count} Fortune Tokens", amount)


class Note(Frozen):
    text: Sentence
    fresh: bool = True  # taken since the object's last roll, so a Fortune Token can still shrug it off


class Change(Frozen):
    amount: int
    reason: Reason = NO_REASON


class Fighting(Frozen):
    """How it fights. What is not set follows its stats, or the game's usual terms."""

    hit_points: int | None = Field(None, ge=1, le=limits.HIT_POINTS)
    attack: int | None = Field(
        None, ge=-limits.STAT, le=limits.STAT
    )  # how hard it is to attack, as a level of the game
    defence: int | None = Field(None, ge=-limits.STAT, le=limits.STAT)  # and to defend against
    game: Label = ""  # whose levels those are

    def levels_in(self, game: str) -> tuple[int | None, int | None]:
        """To attack it and to defend against it. One game's levels mean nothing in another."""
        return (self.attack, self.defence) if game == self.game else (None, None)


class Object(Record):
    KIND = "object"
    SECTION = "objects"
    SINCE = 1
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
    fresh_hits: int = Field(0, ge=0)  # taken since its last roll
    modifiers: tuple[Modifier, ...] = Field((), max_length=limits.MODIFIERS)
    barred: tuple[Sentence, ...] = Field((), max_length=limits.LINES)  # tasks that it may not try again
    is_group: bool = False
    group: Id | None = None
    emoji: str = Field("", max_length=LONGEST_EMOJI, pattern=ONE_LINE)
    has_portrait: bool = False  # so that a sheet with none asks nothing of the database. Erasure leaves it set
    competences: tuple[Name, ...] = Field((), max_length=MOST_AIDS)
    gear: tuple[Name, ...] = Field((), max_length=MOST_AIDS)
    gm_notes: tuple[Sentence, ...] = Field((), max_length=MOST_GM_NOTES)
    fighting: Fighting = Fighting()

    @property
    def label(self) -> str:
        """Its name as cards show it, after its emoji."""
        return f"{self.emoji} {self.name}" if self.emoji else self.name

    @property
    def aids(self) -> tuple[str, ...]:
        """What its player can point to as a help."""
        return self.competences + self.gear

    @property
    def alive(self) -> bool:
        return self.state == "alive"

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state == "alive" else None

    @property
    def audience(self) -> int:
        return (self.controller or GM) if self.hidden else TABLE

    def name_for(self, viewer: int) -> Words:
        return self.label if sees(viewer, self.audience) else msg("Unknown")

    def points(self, purse: Purse) -> int:
        return self.karma if purse == "karma" else self.fortune

    def unmade(self) -> Self:
        return self.but(state="undone", karma=0, fortune=0, group=None)

    def references(self) -> list[Reference]:
        return [("person", self.controller), (Object, self.group)]

    def needs_in_play(self) -> list[Reference]:
        return [(Object, self.group)]


class Portrait(Record):
    """Its id is the object's. It is never in memory, and is read only when a card shows it."""

    KIND = "portrait"
    SECTION = "portraits"
    SINCE = 2

    picture: str = Field("", max_length=LONGEST_PORTRAIT, pattern=WEBP_IN_BASE64)  # empty once removed
    uploader: Id | None = None  # erasing this person removes the picture

    @property
    def shelf(self) -> Shelf | None:
        return None

    def unmade(self) -> Self:
        return self.but(picture="", uploader=None)

    def references(self) -> list[Reference]:
        return [(Object, self.id), ("person", self.uploader)]
