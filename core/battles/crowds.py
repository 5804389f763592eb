"""Reading a name such as “3 Goblins”, “Wolf x2” or “Rat and Bat”, which may mean several enemies."""

import re
from typing import NamedTuple

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.engine.draft import Draft
from core.objects.finding import candidates

COUNTED = (
    re.compile(r"(?P<copies>[1-9][0-9]?)(?: ?[x×])? (?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?: x| ?[×*]) ?(?P<copies>[1-9][0-9]?)", re.IGNORECASE),
)
BETWEEN = re.compile(r"[,;]| (?:and|plus|[&+]) ", re.IGNORECASE)
ONE = re.compile(r"^(?:an?|one) ", re.IGNORECASE)
HIT_POINTS = re.compile(r"(?P<number>[+-]?\d+) ?(?:hp|hit ?points?)", re.IGNORECASE)
PLURAL = re.compile(r"(?:(?<=[bcdfghklmnprtwy])|(?<=[bdgklmnprt]e))s$")  # only where dropping it is likely to be right


class Crowd(NamedTuple):
    name: str
    copies: int | None


def crowds_meant(draft: Draft, typed: str, copies: int | None) -> list[Crowd]:
    """It could be one odd name, so the GM is asked. `copies` goes for each name that has no count of its own."""
    as_typed = [Crowd(typed, copies)]
    if candidates(draft, typed):
        return as_typed
    name = text.name(typed)
    parts = [part.strip() for part in BETWEEN.split(name) if part.strip()]
    if hp := next(filter(HIT_POINTS.fullmatch, parts), None):
        raise Refusal(msg("“{typed}” is hit points, not a name. Give those separately.", typed=hp))
    if len(parts) > 1:  # alone, “A Shadow” is a name
        parts = [ONE.sub("1 ", part) for part in parts]
    crowds = [_crowd(part, copies) for part in parts]
    if crowds in ([], [Crowd(name, copies)]):
        return as_typed
    singular = [_singular(draft, crowd) for crowd in crowds]
    each = listed(msg("{copies} × {name}", copies=crowd.copies or 1, name=crowd.name) for crowd in singular)
    question = msg("Does “{typed}” mean {fighters}?", typed=name, fighters=each)
    options = {"several": msg("Yes, add those")}
    if plurals := [crowd.name for crowd in crowds if crowd not in singular]:
        options["plural"] = msg("Keep “{name}”", name=text.clip(", ".join(plurals), 40))
    options["one"] = msg("No, that is one name")
    return {"several": singular, "plural": crowds, "one": as_typed}[draft.choose(question, options)]


def _singular(draft: Draft, crowd: Crowd) -> Crowd:
    """Each of “3 Goblins” is a Goblin. That is a guess, so the GM can keep the word as it was typed."""
    if (crowd.copies or 1) == 1 or candidates(draft, crowd.name):
        return crowd
    return crowd._replace(name=PLURAL.sub("", crowd.name))


def _crowd(part: str, copies: int | None) -> Crowd:
    for pattern in COUNTED:
        if found := pattern.fullmatch(part):
            return Crowd(found["name"], int(found["copies"]))
    return Crowd(part, copies)
