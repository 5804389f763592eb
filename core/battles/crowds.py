"""Reading a name such as “3 Goblins”, “Wolf x2” or “Rat, Bat”, which may mean several enemies."""

import re
from typing import NamedTuple

from core.basics import text
from core.basics.words import listed, msg
from core.engine.draft import Draft
from core.objects.finding import candidates

COUNTED = (
    re.compile(r"(?P<copies>[1-9][0-9]?)(?: ?[x×])? (?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?: x| ?[×*]) ?(?P<copies>[1-9][0-9]?)", re.IGNORECASE),
)


class Crowd(NamedTuple):
    name: str
    copies: int | None


def crowds_meant(draft: Draft, typed: str, copies: int | None) -> list[Crowd]:
    """It could be one odd name, so the GM is asked. `copies` goes for each name that has no count of its own."""
    as_typed = [Crowd(typed, copies)]
    if candidates(draft, typed):
        return as_typed
    name = text.name(typed)
    crowds = [_crowd(part.strip(), copies) for part in re.split(r"[,;]", name) if part.strip()]
    if crowds in ([], [Crowd(name, copies)]):
        return as_typed
    each = listed(msg("{copies} × {name}", copies=crowd.copies or 1, name=crowd.name) for crowd in crowds)
    question = msg("Does “{typed}” mean {fighters}?", typed=name, fighters=each)
    options = {"several": msg("Yes, add those"), "one": msg("No, that is one name")}
    return crowds if draft.choose(question, options) == "several" else as_typed


def _crowd(part: str, copies: int | None) -> Crowd:
    for pattern in COUNTED:
        if found := pattern.fullmatch(part):
            return Crowd(found["name"], int(found["copies"]))
    return Crowd(part, copies)
