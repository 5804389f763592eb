"""One side of a TASC roll: what it must be asked before it throws, and what it threw."""

from typing import Self

from pydantic import Field

from core import sheet
from core.frozen import Frozen
from core.sheet import Modifier, Rating, Sheet, Stat
from core.systems.asking import answered, ask_for
from core.systems.shape import Answer, Choice, Option, Party
from core.systems.tasc.pool import MOST_DICE, Pool, Split, sized

DICE = Rating("The number of dice", 1, MOST_DICE)
SKILL = Rating("A skill", 0, 100)
POOLS, SKILLS = range(1, 9), range(6)


class Hand(Frozen):
    sides: int = Field(ge=2, le=100)
    st: int = Field(ge=2, le=100)  # the targets before skill lowers them
    ct: int = Field(ge=1, le=100)
    dice: Stat | None = None
    skill: Stat | None = None
    standing: tuple[Modifier, ...] = ()
    split: Split | None = None
    faces: tuple[int, ...] = Field((), max_length=MOST_DICE)
    sp_left: int = Field(0, ge=0)
    cp_left: int = Field(0, ge=0)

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

    def question(self, owner: Sheet, by: Party, needs: int) -> Choice | None:
        if self.dice is None:
            return ask_for("dice", "How many dice?", DICE.offers(owner, POOLS), default=4, by=by)
        if self.skill is None:
            return ask_for("skill", "Which skill?", SKILL.offers(owner, SKILLS), default=0, by=by)
        if len(self.splits) == 1:
            return None
        menu = tuple(self._split_option(split, needs) for split in self.splits)
        return Choice("split", "How do you use your skill?", default=(menu[0].key,), menu=menu, by=by, before=True)

    def told(self, answer: Answer, owner: Sheet) -> Self:
        if self.dice is None:
            return self.but(dice=answered(answer, DICE.offers(owner, POOLS)))
        if self.skill is None:
            return self.but(skill=answered(answer, SKILL.offers(owner, SKILLS)))
        return self.but(split=tuple(map(int, answer.keys[0].split("+"))))

    def _split_option(self, split: Split, needs: int) -> Option:
        pool = self.pool.lowered(split)
        odds = pool.odds(needs)
        chances = (("enough SP", odds.success), ("with no CP", odds.clean), ("any CP", odds.complication))
        return Option(f"{split[0]}+{split[1]}", f"SP on {pool.st}+, CP on {pool.ct} or less", chances=chances)
