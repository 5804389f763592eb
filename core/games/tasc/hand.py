"""One side of a TASC roll: what it has still to settle, and what it threw."""

from collections.abc import Iterable
from typing import Self

from pydantic import Field, model_validator

from core.basics.frozen import Frozen
from core.basics.text import Label, fold
from core.basics.words import msg
from core.games import sheet
from core.games.rating import Rating
from core.games.sheet import Modifier, Stat
from core.games.situations import Situation, shift
from core.games.tasc.pool import CT_FLOOR, MOST_DICE, MOST_NEEDED, ST_FLOOR, Pool, Split, sized
from core.games.ways import Shift, Way

DICE = Rating(msg("The number of dice"), 1, MOST_DICE, ("talent", "quality"), range(1, 9))  # a Quality is Lucky 7's
SKILL = Rating(msg("A skill"), 0, 100, ("skill",), range(6))


class Offered(Frozen):
    """What a hand had to pick from, before part of an answer narrowed that."""

    skill: Stat | None = None
    skills: tuple[Stat, ...] = Field((), max_length=40)
    ways: tuple[Way, ...] = Field((), max_length=250)


class Hand(Frozen):
    sides: int = Field(ge=2, le=100)
    st: int = Field(ge=2, le=100)  # the targets before anything changes them
    ct: int = Field(ge=1, le=100)
    dice: Stat | None = None
    skill: Stat | None = None
    lacked: Label = ""  # the skill that the task named, if it is not on the sheet
    standing: tuple[Modifier, ...] = ()
    split: Split | None = None
    faces: tuple[int, ...] = Field((), max_length=MOST_DICE)
    sp_left: int = Field(0, ge=0)
    cp_left: int = Field(0, ge=0)
    way: Way | None = None
    shift: Shift = Shift()  # from the situations and the way together
    # What is still to be picked from. It is kept here, so that an open menu stays true whatever the GM changes.
    skills: tuple[Stat, ...] = Field((), max_length=40)  # if the terms name several
    ways: tuple[Way, ...] = Field((), max_length=250)  # more than a table can offer, and few enough for a card
    offered: Offered | None = None  # to go back to

    @model_validator(mode="after")
    def _could_be_thrown(self) -> Self:
        if max(self.st, self.ct, *self.faces) > self.sides or min(self.faces, default=1) < 1:
            raise ValueError(msg("a target or a face is not on the die"))
        if max(self.sp_left, self.cp_left) > len(self.faces):
            raise ValueError(msg("there are more points than dice"))
        if self.split and not self.unsplit.has_room_for(self.split):
            raise ValueError(msg("a target is lowered past its floor"))
        first = self.offered or self
        if not all(
            SKILL.suits(skill.value) for skill in (self.skill, *self.skills, first.skill, *first.skills) if skill
        ):
            raise ValueError(msg("the skill is out of range"))
        return self

    @property
    def skill_name(self) -> str:
        return self.skill.name if self.skill else ""

    @property
    def unsplit(self) -> Pool:
        """Before skill lowers the targets. No change takes a term out of its range."""
        dice = sized(self.dice.value if self.dice else 1, sheet.total(self.standing) + self.shift.dice)
        st = max(ST_FLOOR, min(self.sides, self.st + self.shift.st))
        return Pool(dice, self.sides, st, max(CT_FLOOR, min(self.sides, self.ct + self.shift.ct)))

    @property
    def pool(self) -> Pool:
        """As far as it is known yet."""
        return self.unsplit.lowered(self.split or (0, 0))

    @property
    def splits(self) -> list[Split]:
        return [self.split] if self.split else self.unsplit.splits(self.skill.value if self.skill else 0)

    @property
    def ends(self) -> tuple[Pool, Pool]:
        """With its skill spent most carefully, and most boldly."""
        pool, splits = self.unsplit, self.splits
        return pool.lowered(splits[-1]), pool.lowered(splits[0])

    @property
    def sp(self) -> int:
        return self.pool.points(self.faces)[0]

    @property
    def cp(self) -> int:
        return self.pool.points(self.faces)[1]

    def needing(self, usual: int) -> int:
        return max(1, min(MOST_NEEDED, usual + self.shift.needs))

    def under(self, situations: Iterable[Situation]) -> Self:
        """With the changes that reach its skill, and those of its way."""
        around, own = shift(situations, self.skill_name), self.way.shift if self.way else Shift()
        return self.but(shift=Shift(*map(sum, zip(around, own, strict=True))))

    def using(self, skill: Stat, situations: Iterable[Situation]) -> Self:
        """Of two ways with one name that suit the skill, the first stays on offer."""
        ways: dict[str, Way] = {}
        for way in self.ways:
            if way.suits(skill.name):
                ways.setdefault(fold(way.name), way)
        return self.but(skill=skill, skills=(), ways=tuple(ways.values())).under(situations)

    def narrowed_from(self, earlier: "Hand") -> Self:
        offered = Offered(skill=earlier.skill, skills=earlier.skills, ways=earlier.ways)
        return self.but(offered=earlier.offered or offered)

    def reopened(self, situations: Iterable[Situation]) -> Self:
        """As it was first asked. A way stays only if it was never the player's to pick."""
        first = self.offered or self
        way = None if first.ways else self.way
        return self.but(skill=first.skill, skills=first.skills, ways=first.ways, way=way, offered=None).under(
            situations
        )

    def taking(self, way: Way | None, situations: Iterable[Situation]) -> Self:
        return self.but(way=way, ways=()).under(situations)
