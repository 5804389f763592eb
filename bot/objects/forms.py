"""Forms about objects."""

from bot.campaign.controls import CreateCharacter
from bot.chat.card import Field, Form
from bot.chat.words import size
from bot.objects import controls
from core.basics import limits
from core.basics.words import Message, msg
from core.objects.records import Purse
from core.objects.views import Estate, SheetText

BOX = 4000  # the most that Discord lets a box hold


def character() -> Form:
    name = Field("name", msg("Name"), longest=limits.NAME)
    description = Field(
        "description",
        msg("Who are they, in a sentence?"),
        hint=msg("A lighthouse keeper who fears the dark"),
        required=False,
    )
    return Form(msg("Create my character"), CreateCharacter(), [name, description])


def edit(sheet: SheetText) -> Form:
    """A part too long for its box is left out, and so left alone."""
    name = Field("name", msg("Name"), sheet.name, longest=limits.NAME)
    descriptions = _big_box("descriptions", msg("Descriptions, one on each line"), sheet.descriptions)
    stats = _big_box("stats", msg("Stats, one on each line"), sheet.stats)
    parts = [
        descriptions._replace(hint=msg("Never forgets a face")),
        stats._replace(hint=msg("Agility: 3\nFencing: 2 | disarms the foe")),
    ]
    fields = [name, *(part for part in parts if size(part.default) <= BOX)]
    return Form(msg("Edit {name}", name=sheet.name), controls.SaveSheet(sheet.id, sheet.fingerprint), fields)


def split(estate: Estate) -> Form:
    hint = msg("Left arm\nRight arm")
    fields = [Field("parts", msg("The parts, one on each line"), hint=hint, longest=1000, lines=True)]
    note = msg("In the order of the parts, such as 2, 1")
    for purse, held in estate.points.items():
        fields.append(_big_box(purse, _to_share(purse, held), str(held))._replace(note=note))
    return Form(msg("Split {name}", name=estate.name), controls.Split(estate.id, estate.version), fields)


def disband(estate: Estate) -> Form:
    note = msg("A line for each member who takes some: the name, a colon and the number")
    fields = [
        _big_box(purse, _to_share(purse, held), _even_shares(held, estate.heirs))._replace(note=note)
        for purse, held in estate.points.items()
    ]
    control = controls.Disband(estate.id, estate.version, estate.roster)
    return Form(msg("Disband {name}", name=estate.name), control, fields)


def _big_box(key: str, label: Message, default: str) -> Field:
    return Field(key, label, default, longest=BOX, required=False, lines=True)


def _to_share(purse: Purse, held: int) -> Message:
    if purse == "karma":
        return msg("Karma to share out ({held} in all)", held=held)
    return msg("Tokens to share out ({held} in all)", held=held)


def _even_shares(held: int, heirs: tuple[str, ...]) -> str:
    """Empty if they wouldn't fit in a box."""
    each, odd = divmod(held, len(heirs))
    lines = "\n".join(f"{name}: {each + 1 if place < odd else each}" for place, name in enumerate(heirs))
    return lines if size(lines) <= BOX else ""
