"""Forms about objects."""

from bot.cards.card import Field, Form, action
from bot.cards.words import size
from core import limits
from core.draft import Draft
from core.moves import sheets
from core.records import Object
from core.text import clip

BOX = 4000  # the most that Discord lets a box hold
NOTE = 100  # and the note above it


def character_form(draft: Draft) -> Form:
    fields = [
        Field("name", "Name", longest=limits.NAME),
        Field(
            "description", "Who are they, in a sentence?", hint="A lighthouse keeper who fears the dark", required=False
        ),
    ]
    return Form("Create my character", action(draft, "character"), fields)


def edit_form(draft: Draft, obj: Object) -> Form:
    """A part too long for its box is left out, and so left alone."""
    parts = [
        ("descriptions", "Descriptions, one on each line", "\n".join(obj.descriptions), "Never forgets a face"),
        ("stats", "Stats, one on each line", sheets.stat_lines(obj), "Agility: 3\nFencing: 2 | disarms the foe"),
    ]
    fields = [Field("name", "Name", obj.name, longest=limits.NAME)]
    fields += [Field(*part, BOX, required=False, lines=True) for part in parts if size(part[2]) <= BOX]
    return Form(f"Edit {obj.name}", action(draft, "edited", obj.id, sheets.fingerprint(obj)), fields)


def split_form(draft: Draft, obj: Object) -> Form:
    parts = Field("parts", "The parts, one on each line", hint="Left arm\nRight arm", longest=1000, lines=True)
    return Form(f"Split {obj.name}", action(draft, "split", obj.id, obj.version), [parts, *_share_fields(obj, "part")])


def disband_form(draft: Draft, group: Object, members: list[Object]) -> Form:
    width = max(3, NOTE // len(members) - 4)
    order = ", ".join(f"{place} {clip(member.name, width)}" for place, member in enumerate(members, 1))
    fields = [field._replace(note=order) for field in _share_fields(group, "member")]
    return Form(f"Disband {group.name}", action(draft, "disband", group.id, group.version, roster(members)), fields)


def roster(members: list[Object]) -> int:
    """Tells whether the members are still those whom a form listed."""
    return hash(tuple(member.id for member in members)) % 10**9


def _share_fields(obj: Object, heir: str) -> list[Field]:
    note = "In order, such as 2, 1. Any left over are lost."
    fields = [
        Field(key, f"{label} for each {heir} ({held} in all)", str(held), required=False, note=note)
        for key, label, held in (("karma", "Karma", obj.karma), ("fortune", "Tokens", obj.fortune))
        if held
    ]
    if obj.damage:
        width = min(80, BOX // 2 // len(obj.damage) - 5)
        notes = "\n".join(f"1: {clip(each.text, width)}" for each in obj.damage)
        fields.append(Field("damage", f"Which {heir} takes each note? 0 drops it", notes, longest=BOX, lines=True))
    return fields
