"""Forms about objects."""

from bot.chat.card import Field, Form, action
from bot.chat.words import size
from core.basics import limits
from core.engine.draft import Draft
from core.objects import reshaping, sheets
from core.objects.records import PURSES, Object

BOX = 4000  # the most that Discord lets a box hold
SHARES = {"karma": "Karma to share out ({} in all)", "fortune": "Tokens to share out ({} in all)"}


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
    note = "In the order of the parts, such as 2, 1"
    shares = [
        Field(purse, SHARES[purse].format(held), str(held), longest=1000, required=False, lines=True, note=note)
        for purse in PURSES
        if (held := obj.points(purse))
    ]
    return Form(f"Split {obj.name}", action(draft, "split", obj.id, obj.version), [parts, *shares])


def disband_form(draft: Draft, group: Object, members: list[Object]) -> Form:
    """Each box starts as an even share."""
    names, fields = reshaping.heir_names(members), []
    for purse in PURSES:
        if held := group.points(purse):
            each, odd = divmod(held, len(names))
            lines = "\n".join(f"{name}: {each + (place < odd)}" for place, name in enumerate(names))
            note = "A line for each member who takes some: the name, a colon and the number"
            filled = lines if size(lines) <= BOX else ""
            fields.append(Field(purse, SHARES[purse].format(held), filled, "", BOX, False, lines=True, note=note))
    return Form(f"Disband {group.name}", action(draft, "disband", group.id, group.version, roster(members)), fields)


def roster(members: list[Object]) -> int:
    """Tells whether the members are still those whom a form listed."""
    return hash(tuple(member.id for member in members)) % 10**9
