"""A game's terms as the fields of a form."""

from collections.abc import Iterable

from bot.chat.card import MENU_SIZE, Field, Pick
from core.basics import limits
from core.games.boxes import Box


def fields_of(boxes: Iterable[Box]) -> list[Field]:
    return [_field(box) for box in boxes]


def _field(box: Box) -> Field:
    """A picker, or a box to type in when there is too much to pick from."""
    picks = [Pick(value, label) for value, label in box.picks.items()] if len(box.picks) <= MENU_SIZE else []
    return Field(box.key, box.label, box.default, longest=limits.NAME, required=box.required, picks=picks)
