"""A battle: who is in it, how hurt they are, and whose turn it is."""

from typing import Self

from pydantic import Field, model_validator

from core.basics import limits
from core.basics.frozen import Frozen
from core.basics.text import Label, Sentence
from core.basics.words import Words, msg
from core.engine.record import Id, Record, Reference, Shelf
from core.games import GAMES, Game
from core.games.situations.shipped import Situations
from core.objects.records import Object
from core.tasks.records import Task


class Alias(Frozen):
    """A fighter as the table knows it: by its name or, if it is hidden, by its mask."""

    name: Label = ""
    mask: int = Field(0, ge=0)

    @property
    def words(self) -> Words:
        if self.mask > 1:
            return msg("Unknown {number}", number=self.mask)
        return msg("Unknown") if self.mask else self.name


class Outcome(Frozen):
    """How a battle stood at its end, whatever becomes of its fighters later."""

    names: dict[Id, Alias]
    emoji: dict[Id, Label] = Field(default_factory=dict)
    decided: bool


class Fighter(Frozen):
    object: Id
    hp: int = Field(ge=0, le=limits.HIT_POINTS)
    full_hp: int = Field(ge=1, le=limits.HIT_POINTS)
    initiative: tuple[int, ...] = Field(min_length=1)  # the roll, then the rolls that broke its ties
    attack: int | None = None  # how hard it is to attack in this battle, whatever its sheet says
    defence: int | None = None  # and to defend against it
    victor: Id | None = None  # who took its last hit point; None is the GM
    fate: Sentence = ""
    fate_skipped: bool = False
    mask: int = Field(0, ge=0)  # tells hidden fighters apart
    habits: dict[str, str] = Field(default_factory=dict)  # answers it gave before a roll, to give again
    aid: Label = ""  # the competence or gear that it attacks with


class Battle(Record):
    KIND = "battle"
    SECTION = "battles"
    SINCE = 1
    MOST_IN_PLAY = 1

    system: Game
    fighters: tuple[Fighter, ...] = Field((), max_length=limits.FIGHTERS)  # in turn order
    round: int = 1
    turn: Id | None = None  # None until someone has acted, so that newcomers still sort ahead
    task: Id | None = None  # the attack or defence being rolled
    reeling: Id | None = None  # out of hit points, unless its player spends a Fortune Token
    two_sided: bool = False  # the players against the GM, so it is decided when one side is left
    level: int | None = None  # the GM's terms for this turn's attack
    copies: tuple[Id, ...] = Field((), max_length=limits.OBJECTS)  # made for it, and to leave play with it
    situations: Situations = ()
    over: bool = False
    outcome: Outcome | None = None

    @model_validator(mode="after")
    def _fighters_add_up(self) -> Self:
        ids = {fighter.object for fighter in self.fighters}
        if len(ids) < len(self.fighters) or (self.reeling and self.reeling not in ids):
            raise ValueError(msg("a fighter is there twice, or missing"))
        if self.level is not None and self.level not in GAMES[self.system].SCALE:
            raise ValueError(msg("its game has no such level"))
        if self.outcome and not (self.over and self.outcome.names.keys() == ids):
            raise ValueError(msg("its outcome doesn't fit it"))
        return self

    @property
    def shelf(self) -> Shelf | None:
        if self.over:
            return "fates" if self.at_mercy else None
        return "live"

    @property
    def at_mercy(self) -> list[Fighter]:
        """The fallen whose fate is still to be written."""
        down = (each for each in self.fighters if not each.hp and each.object != self.reeling)
        return [each for each in down if not (each.fate or each.fate_skipped)]

    @property
    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.hp]

    @property
    def up(self) -> int | None:
        """Whose turn it is."""
        return self.turn or next((fighter.object for fighter in self.standing), None)

    def fighter(self, object_id: int | None) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.object == object_id), None)

    def fighter_for(self, obj: Object) -> Fighter:
        """For an object that is known to be in it."""
        return next(fighter for fighter in self.fighters if fighter.object == obj.id)

    def with_fighter(self, changed: Fighter) -> Self:
        return self.but(fighters=tuple(changed if each.object == changed.object else each for each in self.fighters))

    def advanced(self) -> Self:
        """The turn passes to the next fighter standing."""
        order = [fighter.object for fighter in self.fighters]
        start = order.index(self.up) + 1 if self.up in order else 0
        for place in range(start, start + len(order)):
            laps, index = divmod(place, len(order))
            if self.fighters[index].hp:
                return self.but(turn=order[index], round=self.round + laps, task=None, level=None)
        return self.but(turn=None, task=None, level=None)

    def steadied(self, object_id: int) -> Self:
        """If the turn was only waiting for this reeling fighter, it passes."""
        return self.but(reeling=None).advanced() if self.reeling == object_id else self

    def without(self, object_id: int) -> Self:
        turn = self.turn
        if turn == object_id:  # while its victim reels, the turn must later pass to whoever came after it
            turn = self._before(object_id) if self.reeling else None
        return self.but(fighters=tuple(each for each in self.fighters if each.object != object_id), turn=turn)

    def _before(self, object_id: int) -> int:
        """The first fighter stands for itself: once it has gone, the turn starts from the top."""
        order = [fighter.object for fighter in self.fighters]
        return order[max(0, order.index(object_id) - 1)]

    def unmade(self) -> Self:
        return self.but(over=True, fighters=(), turn=None, task=None, reeling=None, outcome=None)

    def references(self) -> list[Reference]:
        objects: list[Reference] = [(Object, id) for id in (self.turn, self.reeling, *self.copies)]
        return [(Task, self.task), *objects, *self.needs_in_play()]

    def needs_in_play(self) -> list[Reference]:
        return [(Object, fighter.object) for fighter in self.fighters]
