"""What a game's rules may know of an object."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from core.basics import limits, text
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.text import Label, Sentence
from core.basics.words import Message, Words, listed, msg
from core.games.causes import FIRST_WORDS, Cause, why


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

    @property
    def label(self) -> Message:
        return msg("{value:+} {reason}", value=self.value, reason=self.why)

    def __repr_args__(self) -> Iterable[tuple[str, object]]:
        """Roll buttons that are already posted hold a hash of this, so it never changes."""
        reason = FIRST_WORDS[self.cause] if self.cause else self.reason
        return ("value", self.value), ("reason", reason), ("lasting", self.lasting)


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

    title: Message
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
        if value is None:
            return self._stat(typed, sheet)
        if not self.suits(value):
            raise Refusal(
                msg(
                    "{term} runs from {low} to {high}, not {value}.",
                    term=self.title,
                    low=self.low,
                    high=self.high,
                    value=value,
                )
            )
        return Stat(name="", value=value)

    def suits(self, value: int) -> bool:
        return self.low <= value <= self.high

    def tidy(self, typed: str | None) -> str | None:
        """The term as it is stored. A number is checked now; a stat's name waits for a sheet."""
        if typed is None or not text.tidy(typed):
            return None
        if text.number(typed) is None:
            return text.name(typed)
        return str(self.read(typed, Sheet()).value)

    def offers(self, sheet: Sheet, numbers: Iterable[int]) -> list[Stat]:
        """What a player may answer when asked: the stats that suit, then plain numbers."""
        suited = [stat for stat in sheet.stats if self.suits(stat.value)]
        return suited + [Stat(name="", value=number) for number in numbers]

    def _stat(self, name: str, sheet: Sheet) -> Stat:
        stat = sheet.stat(name)
        if stat is None:
            raise Refusal(_no_such_stat(name, sheet))
        if not self.suits(stat.value):
            raise Refusal(
                msg(
                    "{term} runs from {low} to {high}, and {stat} is {value}.",
                    term=self.title,
                    low=self.low,
                    high=self.high,
                    stat=stat.name,
                    value=stat.value,
                )
            )
        return stat


def _no_such_stat(stat: str, sheet: Sheet) -> Message:
    if not sheet.name:
        return msg("No object is rolling, so there is no stat called “{stat}”. Type a number.", stat=stat)
    if not sheet.stats:
        return msg(
            "{name} has no stat called “{stat}”. Add it with /object stat, or type a number.",
            name=sheet.name,
            stat=stat,
        )
    return msg(
        "{name} has no stat called “{stat}”. Its stats include {known}. Pick one, or type a number.",
        name=sheet.name,
        stat=stat,
        known=listed(each.name for each in sheet.stats[:8]),
    )


def describe(stat: Stat) -> str:
    return f"{stat.name} {stat.value}".strip()


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.value for modifier in modifiers)
