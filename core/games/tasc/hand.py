"""One side of a TASC roll: what it must be asked before it throws, and what it threw."""

from collections.abc import Callable
from typing import Self

from pydantic import Field, model_validator

from core.basics.frozen import Frozen
from core.basics.text import Label
from core.basics.words import Words, msg
from core.games import sheet
from core.games.asking import answered, ask_for
from core.games.rating import Rating
from core.games.shape import Answer, Choice, Option, Party
from core.games.sheet import Modifier, Sheet, Stat
from core.games.tasc.pool import CT_FLOOR, MOST_DICE, ST_FLOOR, Pool, Split, sized

DICE = Rating(msg("The number of dice"), 1, MOST_DICE, ("talent", "quality"), range(1, 9))  # a Quality is Lucky 7's
SKILL = Rating(msg("A skill"), 0, 100, ("skill",), range(6))


class Hand(Frozen):
    sides: int = Field(ge=2, le=100)
    st: int = Field(ge=2, le=100)  # the targets before skill lowers them
    ct: int = Field(ge=1, le=100)
    dice: Stat | None = None
    skill: Stat | None = None
    lacked: Label = ""  # the skill that the task named, if it is not on the sheet
    standing: tuple[Modifier, ...] = ()
    split: Split | None = None
    faces: tuple[int, ...] = Field((), max_length=MOST_DICE)
    sp_left: int = Field(0, ge=0)
    cp_left: int = Field(0, ge=0)

    @model_validator(mode="after")
    def _could_be_thrown(self) -> Self:
        if max(self.st, self.ct, *self.faces) > self.sides or min(self.faces, default=1) < 1:
            raise ValueError("a target or a face is not on the die")
        if max(self.sp_left, self.cp_left) > len(self.faces):
            raise ValueError("there are more points than dice")
        if self.split and not (0 <= self.split[0] <= self.st - ST_FLOOR and 0 <= self.split[1] <= self.ct - CT_FLOOR):
            raise ValueError("a target is lowered past its floor")
        if self.skill and not SKILL.low <= self.skill.value <= SKILL.high:
            raise ValueError("the skill is out of range")
        return self

    @property
    def pool(self) -> Pool:
        """As far as it is known yet."""
        dice = sized(self.dice.value if self.dice else 1, sheet.total(self.standing))
        return Pool(dice, self.sides, self.st, self.ct).lowered(self.split or (0, 0))

    @property
    def splits(self) -> list[Split]:
        return [self.split] if self.split else self.pool.splits(self.skill.value if self.skill else 0)

    @property
    def sp(self) -> int:
        pool = self.pool
        return sum(pool.gives(face)[0] for face in self.faces)

    @property
    def cp(self) -> int:
        pool = self.pool
        return sum(pool.gives(face)[1] for face in self.faces)

    def question(self, owner: Sheet, by: Party, usual: int, chances: Callable[[Pool], Words]) -> Choice | None:
        """`chances` words what a pool would be up against."""
        if self.dice is None:
            prompt = msg("Which talent?") if DICE.marked(owner) else msg("How many dice?")
            return ask_for("dice", prompt, _pools(owner, usual), default=usual, by=by)
        if self.skill is None:
            return ask_for("skill", msg("Which skill?"), SKILL.offers(owner), default=0, by=by)
        if len(self.splits) == 1:
            return None
        pools = {f"{st}+{ct}": self.pool.lowered((st, ct)) for st, ct in self.splits}
        menu = tuple(
            Option(key, msg("SP on {st}+, CP on {ct} or less", st=pool.st, ct=pool.ct), chances(pool))
            for key, pool in pools.items()
        )
        return Choice("split", msg("How do you use your skill?"), default=(menu[0].key,), menu=menu, by=by, before=True)

    def extremes(self, owner: Sheet) -> tuple[Pool, Pool]:
        """The least and the most likely to give SP, of the pools that its answers could still make."""
        skills = [self.skill] if self.skill else SKILL.offers(owner)
        weakest, strongest = (self.but(skill=end(skills, key=lambda stat: stat.value)) for end in (min, max))
        return weakest.but(split=weakest.splits[-1]).pool, strongest.but(split=strongest.splits[0]).pool

    def told(self, answer: Answer, owner: Sheet, usual: int) -> Self:
        """With the answer to its `question`."""
        if self.dice is None:
            return self.but(dice=answered(answer, _pools(owner, usual)))
        if self.skill is None:
            skill = answered(answer, SKILL.offers(owner))
            return self.but(skill=skill.but(name=skill.name or self.lacked))  # so that the skill's effects reach it
        st, ct = answer.keys[0].split("+")
        return self.but(split=(int(st), int(ct)))


def _pools(owner: Sheet, usual: int) -> list[Stat]:
    return DICE.offers(owner, sorted({*DICE.usual, usual}))
