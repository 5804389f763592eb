"""What a game's rules may know of an object."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from core.basics import limits, text
from core.basics.frozen import Frozen
from core.basics.text import Label, Sentence
from core.basics.words import Message, Words, msg
from core.games.causes import FIRST_WORDS, Cause, why

Kind = Literal["quality", "talent", "skill", "other"]  # "other" is a count, such as Gold, that no game rolls


class Stat(Frozen):
    name: Label  # empty for a number typed in a stat's place
    value: int = Field(ge=-limits.STAT, le=limits.STAT)
    magnificent: Sentence = ""
    kind: Kind | None = Field(None, repr=False)  # with none it serves as any. Roll buttons hold a hash of the repr


class KindOfStat(NamedTuple):
    title: Message
    heading: Message  # for a list of them
    values: range  # those that a game can roll


KINDS: dict[Kind, KindOfStat] = {
    "quality": KindOfStat(msg("Quality"), msg("Qualities"), range(1, 5)),
    "talent": KindOfStat(msg("Talent"), msg("Talents"), range(1, 21)),
    "skill": KindOfStat(msg("Skill"), msg("Skills"), range(-20, 101)),
    "other": KindOfStat(msg("Other"), msg("Other stats"), range(-limits.STAT, limits.STAT + 1)),
}
FIGHTING = msg("Fighting")  # the skill that an opponent is rated by, if it has one


class Modifier(Frozen):
    """A standing modifier."""

    value: int = Field(ge=-3, le=3)
    reason: Label = ""  # a person's words
    cause: Cause | None = None
    lasting: bool = False

    @model_validator(mode="after")
    def _says_why(self) -> Self:
        if not (self.reason or self.cause):
            raise ValueError(msg("a modifier has no reason"))
        return self

    @property
    def why(self) -> Words:
        return why(self.cause, self.reason)

    @property
    def label(self) -> Message:
        return msg("{value:+} {reason}", value=self.value, reason=self.why)

    def __repr_args__(self) -> Iterable[tuple[str, object]]:
        """Roll buttons that are already posted hold a hash of this, so it never changes."""
        reason = FIRST_WORDS.get(self.cause, self.cause) if self.cause else self.reason
        return ("value", self.value), ("reason", reason), ("lasting", self.lasting)


class Sheet(NamedTuple):
    name: str = ""  # empty when no object is rolling
    stats: tuple[Stat, ...] = ()
    karma: int = 0
    fortune: int = 0
    modifiers: tuple[Modifier, ...] = ()
    offer_fortune: bool = True
    aids: tuple[str, ...] = ()  # its competences and gear

    def stat(self, name: str) -> Stat | None:
        return next(iter(text.matching(name, ((stat.name, stat) for stat in self.stats))), None)

    def aid(self, name: str) -> str | None:
        """As the sheet spells it."""
        return next(iter(text.matching(name, ((aid, aid) for aid in self.aids))), None)


def describe(stat: Stat) -> str:
    return f"{stat.name} {stat.value}".strip()


def as_term(stat: Stat) -> str:
    """How terms name it, so that they follow the sheet."""
    return stat.name or str(stat.value)


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.value for modifier in modifiers) if modifiers else 0
