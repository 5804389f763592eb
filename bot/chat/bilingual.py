"""One reply in two languages: the table's for what everyone sees, and the caller's for the rest.

A move is run in the table's language. If the caller's differs and some of the reply is private, the move is run once
more in theirs, on the same dice, only for those cards. So no feature has to know whom it is speaking to.
"""

from dataclasses import replace
from typing import Any, TypeVar, cast

from bot.chat.card import Card, Form
from core.languages import Language

T = TypeVar("T")


def is_partly_private(outcome: object) -> bool:
    return any(map(_is_private, _parts(outcome)))


def joined(for_the_table: T, language: Language, for_the_caller: object) -> T:
    """Anything that is not a reply passes through."""
    theirs, own = _parts(for_the_table), _parts(for_the_caller)
    if list(map(_is_private, theirs)) != list(map(_is_private, own)):
        own = theirs
    parts = [mine if _is_private(each) else _stamped(each, language) for each, mine in zip(theirs, own, strict=True)]
    return cast(T, parts if isinstance(for_the_table, list) else parts[0])


def _parts(outcome: object) -> list[Any]:
    return outcome if isinstance(outcome, list) else [outcome]


def _is_private(part: object) -> bool:
    return isinstance(part, Form) or (isinstance(part, Card) and part.private and not part.language)


def _stamped(part: object, language: Language) -> object:
    """Its labels and pictures are put into words only when it is sent."""
    return replace(part, language=language) if isinstance(part, Card) else part
