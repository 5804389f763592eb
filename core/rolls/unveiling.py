"""Showing a secret roll to the table, without giving away any other secret."""

from collections.abc import Iterator
from typing import Any

from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.basics.words import listed, msg
from core.engine.draft import Draft
from core.games.sheet import Modifier
from core.objects.records import Object
from core.objects.unveiling import secrets_named, unexplained
from core.rolls.records import Occasion, Roll

CODES = ("system", "stage", "key", "cause", "points")  # fields whose text is ours, and names nothing


def hidden_modifiers(draft: Draft, occasion: Occasion) -> tuple[Modifier, ...]:
    """Their reasons belong to a hidden object's past, which stays secret when the object is revealed."""
    parties = draft.many(Object, occasion.parties) if occasion.secret else []
    return tuple(modifier for obj in parties if obj.hidden for modifier in obj.modifiers)


def unveiled(draft: Draft, roll: Roll) -> Roll:
    """The roll as the table may know it. The caller stores it."""
    for obj in draft.many(Object, roll.parties):
        if obj.hidden:
            raise Refusal(msg("This roll would give {name} away. The GM must /object reveal it first.", name=obj.name))
    result = _unexplained(roll.result, roll.veiled) if roll.veiled else roll.result
    if secrets := secrets_named(draft, [*_texts(roll.stakes), *_texts(result)], TABLE):
        warning = msg("This roll names what is still hidden: {names}. Everyone would see that.", names=listed(secrets))
        draft.confirm(warning, msg("Reveal it anyway"))
    events = tuple(event.but(audience=TABLE) for event in roll.events)
    return roll.but(audience=TABLE, result=result, veiled=(), events=events)


def _unexplained(value: Any, veiled: tuple[Modifier, ...]) -> Any:
    """Each game keeps modifiers in a place of its own, so this looks everywhere."""
    if isinstance(value, Modifier):
        return unexplained(value) if value in veiled else value
    if isinstance(value, Frozen):
        return value.but(**{name: _unexplained(each, veiled) for name, each in value})
    return tuple(_unexplained(each, veiled) for each in value) if type(value) is tuple else value


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Frozen):
        yield from _texts(tuple(each for name, each in value if name not in CODES))
    elif isinstance(value, tuple):
        for each in value:
            yield from _texts(each)
