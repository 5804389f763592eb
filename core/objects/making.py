"""Bringing an object into play, however it comes about."""

from typing import Any

from core.basics import limits
from core.basics.refusal import Refusal
from core.engine import names
from core.engine.draft import Draft
from core.objects import finding as objects
from core.objects.events import Created
from core.objects.records import Object


def require_free(draft: Draft, name: str, besides: Object | None = None) -> None:
    for twin in objects.called(draft, name):
        if not besides or twin.id != besides.id:
            raise Refusal(f"There is already an object called {twin.name}. Pick another name.")


def require_meant(draft: Draft, name: str, known: list[str]) -> None:
    """Asks before a new name that may be a slip for one of these."""
    if near := names.near(name, known):
        draft.confirm(f"{known[near[0]]} exists already. Is “{name}” meant to be another?", "Yes, add it")


def make(draft: Draft, name: str, **fields: Any) -> Object:
    limits.within(len(draft.all(Object)) + 1, limits.OBJECTS, "living objects", "The GM can /object kill some.")
    obj = draft.put(Object(id=draft.next_id(Object), name=name, **fields))
    draft.tell(Created(person=obj.controller), obj)
    return obj
