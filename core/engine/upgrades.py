"""The one chain of upgrades that rows, undo's snapshots and imports all pass through.

Each feature adds its steps in its own `upgrades.py`. A step changes plain data in place: a whole record or
event, as an export of the earlier form holds it, except that an event leaves out the fields that have their defaults.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

FORM = 2  # of everything that is stored, and so the export's version too

Stored = dict[str, Any]
Step = Callable[[Stored], None]
Pieces = Callable[[Stored], Iterable[Stored]]

_STEPS = defaultdict[tuple[int, str], list[Step]](list)
_HOLDERS: dict[str, Pieces] = {}
_FIRST_FORMS_FIELDS = {"other": "", "text": "", "amount": 0, "total": 0, "person": None, "roll": None}


class Malformed(ValueError):
    """A step met something that its form never held, as a damaged row or an edited export may."""


def upgrade(to: int, *, record: str = "", event: str = "", piece: str = "") -> Callable[[Step], Step]:
    """For one kind of record or of event, or for one kind of piece wherever it is kept."""

    def add(step: Step) -> Step:
        _STEPS[to, record or (f"{piece} piece" if piece else f"{event} event")].append(step)
        return step

    return add


def holds_pieces(kind: str) -> Callable[[Pieces], Pieces]:
    """For a function that finds them in a stored record of this kind. They take each step after their holder."""
    return lambda find: _HOLDERS.setdefault(kind, find)


def name_fields(event: str, **old_names: str) -> None:
    """In form 1 every kind of event had the same few fields."""

    @upgrade(to=2, event=event)
    def rename(stored: Stored) -> None:
        stored |= {new: stored.pop(old, _FIRST_FORMS_FIELDS[old]) for new, old in old_names.items()}


def upgraded_record(kind: str, stored: Stored, form: int) -> Stored:
    for later in range(form + 1, FORM + 1):
        try:
            for step in _STEPS.get((later, kind), ()):
                step(stored)
            for piece in _HOLDERS[kind](stored) if kind in _HOLDERS else ():
                for step in _STEPS.get((later, f"{piece['kind']} piece"), ()):
                    step(piece)
        except Exception as error:
            raise Malformed(kind) from error
    return stored


def upgraded_event(stored: Stored, form: int) -> Stored:
    if form == 1:
        stored = {name: value for name, value in stored.items() if (name, value) not in _FIRST_FORMS_FIELDS.items()}
    return upgraded_record(f"{stored.get('kind')} event", stored, form)


def upgraded_line(stored: Stored, form: int) -> Stored:
    event = stored.pop("fact" if form == 1 else "event", None)
    return stored | {"event": upgraded_event(event, form) if isinstance(event, dict) else event}
