"""What a game's rules may know of an object."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from core.basics import limits, text
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.text import Label, Sentence
from core.basics.words import Words
from core.games.causes import Cause, why


class Stat(Frozen):
    name: Label  # empty for a number typed in a stat's place
    value: int = Field(ge=-limits.STAT, le=limits.STAT)
    magnificent: Sentence = ""


class Modifier(Frozen):
    """A standing modifier."""

    value: int = Field(ge=-3, le=3)
    reason: Label = ""  # a person's words
    cause: Cause | None = None
    lasting: bool = False

    @model_validator(mode="after")
    def _says_why(self) -> Self:
        if not (self.reason or self.cause):
            raise ValueError("a modifier has no reason")
        return self

    @property
    def why(self) -> Words:
        return why(self.cause, self.reason)


class Sheet(NamedTuple):
    name: str = ""  # empty when no object is rolling
    stats: tuple[Stat, ...] = ()
    karma: int = 0
    fortune: int = 0
    modifiers: tuple[Modifier, ...] = ()
    offer_fortune: bool = True

    def stat(self, name: str) -> Stat | None:
        return next(iter(text.matching(name, ((stat.name, stat) for stat in self.stats))), None)


@dataclass(frozen=True, slots=True)
class Rating:
    """A term that is typed as a number or as the name of a stat."""

    title: str
    low: int
    high: int

    def find(self, typed: str | None, sheet: Sheet) -> Stat | None:
        """None when the term is missing or doesn't suit this sheet, so that its player must be asked."""
        try:
            return None if typed is None else self.read(typed, sheet)
        except Refusal:
            return None

    def read(self, typed: str, sheet: Sheet) -> Stat:
        value = text.number(typed)
        if value is not None:
            self._check(value, f"not {value}")
            return Stat(name="", value=value)
        if not sheet.name:
            raise Refusal(f"No object is rolling, so there is no stat called “{typed}”. Type {self.title} as a number.")
        stat = sheet.stat(typed)
        if stat is None:
            known = ", ".join(stat.name for stat in sheet.stats[:8])
            hint = f"Its stats include {known}. Pick one" if known else "Add it with /object stat"
            raise Refusal(f"{sheet.name} has no stat called “{typed}”. {hint}, or type a number.")
        self._check(stat.value, f"and {stat.name} is {stat.value}")
        return stat

    def tidy(self, typed: str | None) -> str | None:
        """The term as it is stored. A number is checked now; a stat's name waits for a sheet."""
        if typed is None or not text.tidy(typed):
            return None
        if text.number(typed) is None:
            return text.name(typed)
        return str(self.read(typed, Sheet()).value)

    def offers(self, sheet: Sheet, numbers: Iterable[int]) -> list[Stat]:
        """What a player may answer when asked: the stats that suit, then plain numbers."""
        suited = [stat for stat in sheet.stats if self.low <= stat.value <= self.high]
        return suited + [Stat(name="", value=number) for number in numbers]

    def _check(self, value: int, found: str) -> None:
        if not self.low <= value <= self.high:
            raise Refusal(f"{self.title} runs from {self.low} to {self.high}, {found}.")


def describe(stat: Stat) -> str:
    return f"{stat.name} {stat.value}".strip()


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.value for modifier in modifiers) if modifiers else 0
