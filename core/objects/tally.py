"""Running totals of an object's luck, so that statistics never read history."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from pydantic import Field, NonNegativeFloat, model_validator

from core.basics.dice import Die
from core.basics.text import Name
from core.basics.words import msg
from core.engine.record import Record, Shelf

COUNTED_SIDES = (4, 6, 8, 10, 12, 20)

Times = Annotated[int, Field(ge=0, lt=2**53)]


class Count(NamedTuple):
    rolls: Times = 0
    seen: Times = 0
    expected: NonNegativeFloat = 0
    variance: NonNegativeFloat = 0


NEVER = Count()


class Tally(Record):
    """Its id is the object's, or 0 for rolls with no object."""

    KIND = "tally"
    SECTION = "tallies"
    SINCE = 1

    rolls: Times = 0
    faces: dict[int, tuple[Times, ...]] = Field(default_factory=dict)  # by sides: how often each face fell
    outcomes: dict[Name, Count] = Field(default_factory=dict)
    retired: bool = False  # with its object, so that it is not kept in memory for ever

    @property
    def shelf(self) -> Shelf:
        return "past tallies" if self.retired else "live"

    @model_validator(mode="after")
    def _one_count_a_face(self) -> Self:
        if any(sides not in COUNTED_SIDES or len(counts) != sides for sides, counts in self.faces.items()):
            raise ValueError(msg("a die's counts don't match its sides"))
        if not all(map(any, self.faces.values())):
            raise ValueError(msg("a die is counted that never fell"))
        return self

    def plus(self, dice: Iterable[Die], luck: Mapping[str, tuple[bool, Fraction]]) -> Self:
        faces, outcomes = dict(self.faces), dict(self.outcomes)
        for sides, face in dice:
            if sides in COUNTED_SIDES:
                counts = list(faces.get(sides) or [0] * sides)
                counts[face - 1] += 1
                faces[sides] = tuple(counts)
        for name, (happened, exact) in luck.items():
            chance, (rolls, seen, expected, variance) = exact.numerator / exact.denominator, outcomes.get(name, NEVER)
            outcomes[name] = Count(rolls + 1, seen + happened, expected + chance, variance + chance * (1 - chance))
        return self.but(rolls=self.rolls + 1, faces=faces, outcomes=outcomes)

    def unmade(self) -> Self:
        return type(self)(id=self.id)
