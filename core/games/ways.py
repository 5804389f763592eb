"""A way of using a skill. It changes a TASC roll's terms, and gives its points more to buy."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from core.basics.frozen import Frozen
from core.basics.text import Name, fold
from core.basics.translations import known_as, means
from core.basics.words import Listed, listed, msg, plural
from core.games.effects import Effect, named_apart

MOST_SHIFT = 3
MOST_SKILLS = 20
MOST_EFFECTS = 6
GENERAL_NAMES = {  # by their numbers in `general_ways`
    1: msg("All out"),
    2: msg("On guard"),
    3: msg("Full speed"),
    4: msg("Step by step"),
    5: msg("Up close"),
    6: msg("From afar"),
    7: msg("Lean on them"),
    8: msg("Win them over"),
    9: msg("Make a dash"),
    10: msg("Lie low"),
    11: msg("On a hunch"),
    12: msg("By the book"),
    13: msg("Improvise"),
    14: msg("Take pains"),
}
IN_ENGLISH = tuple(name.template for name in GENERAL_NAMES.values())


class Shift(NamedTuple):
    """What is added to each term."""

    dice: int = 0
    st: int = 0
    ct: int = 0
    needs: int = 0

    @property
    def label(self) -> Listed:
        return listed(
            [
                plural("{by:+} die", "{by:+} dice", abs(self.dice), by=self.dice) if self.dice else None,
                msg("ST {by:+}", by=self.st) if self.st else None,
                msg("CT {by:+}", by=self.ct) if self.ct else None,
                msg("{by:+} SP needed", by=self.needs) if self.needs else None,
            ]
        )


class Way(Frozen):
    name: Name
    skills: tuple[Name, ...] = Field((), max_length=MOST_SKILLS)  # with none it suits every skill
    dice: int = Field(0, ge=-MOST_SHIFT, le=MOST_SHIFT)
    st: int = Field(0, ge=-MOST_SHIFT, le=MOST_SHIFT)
    ct: int = Field(0, ge=-MOST_SHIFT, le=MOST_SHIFT)
    needs: int = Field(0, ge=-MOST_SHIFT, le=MOST_SHIFT)
    effects: Annotated[tuple[Effect, ...], Field(max_length=MOST_EFFECTS), AfterValidator(named_apart)] = ()

    @property
    def shift(self) -> Shift:
        return Shift(self.dice, self.st, self.ct, self.needs)

    def suits(self, skill: str) -> bool:
        return not self.skills or any(means(skill, each) for each in self.skills)

    def is_called(self, name: str) -> bool:
        """A general way answers to its name in any language, since a task outlasts a change of the table's."""
        return known_as(self.name, IN_ENGLISH) == known_as(name, IN_ENGLISH)


def several(typed: str) -> list[str]:
    """Names that were typed with commas between them."""
    return [name.strip() for name in typed.split(",") if fold(name)]
