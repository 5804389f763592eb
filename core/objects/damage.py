"""Damage notes."""

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine import names
from core.engine.draft import Draft
from core.objects.events import Damaged, Healed
from core.objects.players import require_voice
from core.objects.records import Note, Object


def add(draft: Draft, obj: Object, note: str) -> None:
    inflict(draft, require_voice(draft, obj), note)


def inflict(draft: Draft, obj: Object, note: str) -> None:
    """By the rules, so on anyone's object."""
    note = text.sentence(note)
    if len(obj.damage) >= limits.LINES:
        raise Refusal(msg("The limit is {most} damage notes. The GM can /damage heal some.", most=limits.LINES))
    draft.tell(Damaged(note=note), draft.put(obj.but(damage=(*obj.damage, Note(text=note)))))


def handle(place: int, note: Note) -> str:
    """How a suggestion names a note, which may be too long for one."""
    return text.clip(f"{place + 1}. {note.text}", 100)


def heal(draft: Draft, obj: Object, typed: str) -> None:
    """A note is named by its words, by a suggestion, or by its number in /damage list."""
    draft.require_gm()
    notes = list(enumerate(obj.damage))
    labels = [(note.text, place) for place, note in notes]
    if not any(text.fold(typed) == text.fold(label) for label, _ in labels):
        aliases = [(alias, place) for place, note in notes for alias in (handle(place, note), str(place + 1))]
        labels += [(alias, place) for alias, place in aliases if text.fold(alias) == text.fold(typed)]
    missing = msg("There is no damage note “{note}”.", note=names.quoted(typed))
    place = names.pick(missing, typed, labels, msg("/damage list shows {name}'s.", name=obj.name))
    draft.tell(Healed(note=obj.damage[place].text), remove(draft, obj, place))


def remove(draft: Draft, obj: Object, place: int) -> Object:
    return draft.put(obj.but(damage=obj.damage[:place] + obj.damage[place + 1 :]))
