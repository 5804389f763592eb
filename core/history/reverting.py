"""Taking one change out of a record that has changed again since, part by part."""

from collections import Counter
from collections.abc import Hashable
from typing import Any, TypeVar

from core.basics.text import fold
from core.engine.record import Record
from core.games.sheet import Stat
from core.objects.records import Note, Object, Player

R = TypeVar("R", bound=Record)
Part = tuple[str, Hashable]  # a field, and which of its items

# The fields of any other kind hang together, so it is taken back whole or not at all.
SEPARABLE = (Object, Player)


def differences(one: Record, other: Record) -> set[Part]:
    first, second = _parts(one), _parts(other)
    return {part for part in first.keys() | second.keys() if first.get(part) != second.get(part)}


def reverted(now: R, before: R, changed: set[Part]) -> R:
    """The record as it is now, but with these parts as they were before."""
    old, new = _parts(before), _parts(now)
    merged = {}
    for part in old | new:  # in this order, an item comes back to its old place
        source = old if part in changed else new
        if part in source:
            merged[part] = source[part]
    fields: dict[str, Any] = {}
    for field in {field for field, _ in changed}:
        items = {key: item for (each, key), item in merged.items() if each == field}
        match getattr(now, field):
            case tuple():
                fields[field] = tuple(items.values())
            case dict():
                fields[field] = items
            case _:
                fields[field] = items[None]
    return now.but(**fields)


def _parts(record: Record) -> dict[Part, Any]:
    parts: dict[Part, Any] = {}
    for field, value in record:
        if isinstance(value, tuple):
            seen = Counter[Hashable]()  # two notes may read the same
            for item in value:
                key = _identity(item)
                seen[key] += 1
                parts[field, (key, seen[key])] = item
        elif isinstance(value, dict):
            parts.update({(field, key): item for key, item in value.items()})
        elif field != "version":
            parts[field, None] = value
    return parts


def _identity(item: Hashable) -> Hashable:
    if isinstance(item, Stat):
        return fold(item.name)
    return item.text if isinstance(item, Note) else item
