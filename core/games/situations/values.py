"""A situation, and what several of them do to a roll together."""

from collections.abc import Iterable
from typing import Annotated, Self
from zlib import crc32

from pydantic import AfterValidator, Field, model_validator

from core.basics import limits
from core.basics.frozen import Frozen
from core.basics.text import Name, Sentence
from core.basics.translations import known_as
from core.basics.words import Words, listed, msg
from core.games.effects import Effect, named_apart
from core.games.situations.words import EFFECTS, OUR_NAMES, OUR_SKILLS, worded
from core.games.ways import MOST_SHIFT, Shift


class Change(Frozen):
    skills: tuple[Name, ...] = Field((), max_length=limits.CHANGED_SKILLS)  # with none it is for every roll
    dice: int = Field(0, ge=-MOST_SHIFT, le=MOST_SHIFT)
    st: int = Field(0, ge=-MOST_SHIFT, le=MOST_SHIFT)
    ct: int = Field(0, ge=-MOST_SHIFT, le=MOST_SHIFT)
    needs: int = Field(0, ge=-MOST_SHIFT, le=MOST_SHIFT)

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not any(self.shift):
            raise ValueError(msg("a change needs a number other than 0 for the dice, ST, CT or SP needed"))
        return self

    @property
    def shift(self) -> Shift:
        return Shift(self.dice, self.st, self.ct, self.needs)

    @property
    def reach(self) -> Words:
        return listed(map(worded, self.skills)) if self.skills else msg("Every roll")

    @property
    def label(self) -> Words:
        return msg("{skills}: {change}", skills=self.reach, change=self.shift.label)

    def reaches(self, skill: str) -> bool:
        return not self.skills or known_as(skill, OUR_SKILLS) in (known_as(each, OUR_SKILLS) for each in self.skills)


class Situation(Frozen):
    name: Name
    description: Sentence = ""
    changes: tuple[Change, ...] = Field((), max_length=limits.CHANGES)
    effects: Annotated[tuple[Effect, ...], Field(max_length=limits.SITUATION_EFFECTS), AfterValidator(named_apart)] = ()

    @property
    def identity(self) -> str:
        """Our names are the same in every language, or the odds would depend on the one that was typed."""
        return known_as(self.name, OUR_NAMES)

    @property
    def label(self) -> Words:
        return worded(self.name)

    @property
    def story(self) -> Words:
        return worded(self.description)

    def is_called(self, name: str) -> bool:
        return self.identity == known_as(name, OUR_NAMES)

    def stock(self) -> dict[str, Effect]:
        """Its effects, in order, by keys that don't depend on what else is in force."""
        return dict(map(self._keyed, self.effects))

    def _keyed(self, effect: Effect) -> tuple[str, Effect]:
        if key := _OUR_KEYS.get(effect):
            return key, EFFECTS[key]
        return f"x{crc32(repr((self.name, effect.name, effect.cost, effect.does)).encode()):x}"[:8], effect


def stored(key: str) -> Effect:
    """One of our effects, as a situation holds it."""
    return Effect(**EFFECTS[key].model_dump(exclude={"key"}))


_OUR_KEYS = {stored(key): key for key in EFFECTS}


def stacked(*groups: Iterable[Situation]) -> tuple[Situation, ...]:
    """Each name counts once, as the first group to have it gives it."""
    by_name: dict[str, Situation] = {}
    for group in groups:
        for situation in group:
            by_name.setdefault(situation.identity, situation)
    return tuple(by_name.values())


def shift(situations: Iterable[Situation], skill: str) -> Shift:
    """Every change that reaches a roll with this skill, added up."""
    shifts = [change.shift for each in situations for change in each.changes if change.reaches(skill)]
    return Shift(*map(sum, zip(*shifts, strict=True)))
