"""Terms small enough to ride in a control's id, for rolls that are not stored or may be repeated."""

import re

from bot.chat.words import unescaped
from core.games import TERMS
from core.games.shape import Terms


def pack(terms: Terms) -> str | None:
    """None if they hold text that would not survive the trip."""
    values = ["" if value is None else str(value) for _, value in terms]
    packed = ",".join(values).rstrip(",")
    return packed if len(packed) <= 90 and not any("," in value or ":" in value for value in values) else None


def unpack(packed: str) -> Terms:
    values = packed.split(",")
    kind = TERMS[values[0]]
    return kind.typed(**{name: value or None for name, value in zip(kind.model_fields, values, strict=False)})


def what_of(card_text: str) -> str:
    """What the roll was for, which is too long for an id and so is read back from its card."""
    heading = re.search(r"^\*\*(.*)\*\*$", card_text.partition("\n")[0])
    return unescaped(heading[1]) if heading else ""
