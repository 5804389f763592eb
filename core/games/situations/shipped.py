"""The situations that every table has. Each helps with something and costs something."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from core.basics import limits
from core.basics.text import clip, tidy
from core.basics.words import Message, listed, msg
from core.games.situations.values import Change, Situation, stacked, stored
from core.games.situations.words import AGILITY, DESCRIPTIONS, FIGHTING, OBSERVATION, PERSUASION, STEALTH


def _ours(key: str, changes: list[Change], *effects: str) -> Situation:
    name, description = DESCRIPTIONS[key]
    return Situation(
        name=name.template,
        description=description.template,
        changes=tuple(changes),
        effects=tuple(map(stored, effects)),
    )


def _for(*skills: Message, dice: int = 0, st: int = 0, ct: int = 0, needs: int = 0) -> Change:
    return Change(skills=tuple(skill.template for skill in skills), dice=dice, st=st, ct=ct, needs=needs)


SHIPPED = (
    _ours("darkness", [_for(OBSERVATION, FIGHTING, st=1), _for(AGILITY, STEALTH, st=-1), _for(ct=1)], "s1", "s7", "s8"),
    _ours("crowd", [_for(PERSUASION, STEALTH, dice=1), _for(FIGHTING, AGILITY, ct=2)], "s2", "s9", "s10"),
    _ours("clock", [_for(st=-1, ct=2)], "s11", "s12"),
    _ours("weather", [_for(OBSERVATION, AGILITY, st=1), _for(STEALTH, PERSUASION, ct=-1)], "s13", "s14"),
    _ours("footing", [_for(FIGHTING, AGILITY, ct=2), _for(FIGHTING, st=-1)], "s3", "s4", "s15"),
    _ours("alert", [_for(AGILITY, STEALTH, needs=1), _for(PERSUASION, st=-1, ct=1)], "s16", "s17"),
    _ours("noise", [_for(PERSUASION, OBSERVATION, dice=-1), _for(FIGHTING, STEALTH, ct=-2)], "s18", "s19"),
    _ours("quarters", [_for(FIGHTING, st=-2, ct=1), _for(AGILITY, dice=-1)], "s20", "s21"),
    _ours("height", [_for(FIGHTING, OBSERVATION, dice=1), _for(AGILITY, STEALTH, ct=2)], "s5", "s22"),
    _ours("fire", [_for(dice=1, ct=1), _for(OBSERVATION, st=2)], "s23", "s6", "s24"),
    _ours("eyes", [_for(dice=2, needs=1)], "s2", "s25", "s26"),
    _ours("tools", [_for(st=1, ct=-1)], "s27", "s28"),
)


def shipped(name: str) -> Situation | None:
    return next((each for each in SHIPPED if each.is_called(name)), None)


def _by_name(written: object) -> object:
    if not isinstance(written, str):
        return written
    if found := shipped(written):
        return found
    raise ValueError(
        msg(
            "no ready-made situation is called “{name}”. Write it out, or use one of these: {names}",
            name=clip(tidy(written), limits.NAME),
            names=listed(each.label for each in SHIPPED),
        )
    )


def _each_once(situations: tuple[Situation, ...]) -> tuple[Situation, ...]:
    if len(stacked(situations)) < len(situations):
        raise ValueError(msg("two situations have the same name"))
    return situations


# What one place holds. In a file, each is the name of one of ours or is written out.
Situations = Annotated[
    tuple[Annotated[Situation, BeforeValidator(_by_name)], ...],
    Field(max_length=limits.SITUATIONS),
    AfterValidator(_each_once),
]
