"""The forms that share out an object's points when it splits or disbands."""

from bot.chat.card import Field, Form
from bot.chat.words import size
from bot.objects import controls
from bot.objects.sheet_forms import BOX, big_box
from core.basics.words import Message, msg
from core.objects.records import Purse
from core.objects.views import Estate


def split(estate: Estate) -> Form:
    hint = msg("Left arm\nRight arm")
    fields = [Field("parts", msg("The parts, one on each line"), hint=hint, longest=1000, lines=True)]
    note = msg("In the order of the parts, such as 2, 1")
    for purse, held in estate.points.items():
        fields.append(big_box(purse, _to_share(purse, held), str(held))._replace(note=note))
    return Form(msg("Split {name}", name=estate.name), controls.Split(estate.id, estate.version), fields)


def disband(estate: Estate) -> Form:
    note = msg("A line for each member who takes some: the name, a colon and the number")
    fields = [
        big_box(purse, _to_share(purse, held), _even_shares(held, estate.heirs))._replace(note=note)
        for purse, held in estate.points.items()
    ]
    control = controls.Disband(estate.id, estate.version, estate.roster)
    return Form(msg("Disband {name}", name=estate.name), control, fields)


def _to_share(purse: Purse, held: int) -> Message:
    if purse == "karma":
        return msg("Karma to share out ({held} in all)", held=held)
    return msg("Tokens to share out ({held} in all)", held=held)


def _even_shares(held: int, heirs: tuple[str, ...]) -> str:
    """Empty if they wouldn't fit in a box."""
    each, odd = divmod(held, len(heirs))
    lines = "\n".join(f"{name}: {each + 1 if place < odd else each}" for place, name in enumerate(heirs))
    return lines if size(lines) <= BOX else ""
