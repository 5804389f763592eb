"""Terms small enough to ride in a control's id, for rolls that are not stored or may be repeated."""

import re

from bot.chat.words import unescaped
from core.games import TERMS
from core.games.shape import Terms
from core.games.situations.shipped import SHIPPED
from core.games.tasc.terms import TascTerms

# Ids are in people's channels for good, so a new term goes at the end, and none moves.
ORDER = {
    "gbb": ("modifier", "karma", "aid"),
    "lucky7": ("difficulty", "quality", "skill", "choose"),
    "tasc": (
        *("dice", "skill", "die", "st", "ct", "needs", "lower_st", "lower_ct"),
        *("way", "situation", "against_dice", "against_skill", "last_split", "last_way"),
    ),
    "dice": ("dice", "times"),
}
LONGEST = 90  # of an id's 100 characters


def pack(terms: Terms) -> str | None:
    """None if they would not survive the trip. A situation rides by its name, and only ours are known to everyone."""
    if isinstance(terms, TascTerms) and any(each not in SHIPPED for each in terms.situations):
        return None
    values = (getattr(terms, name) for name in ORDER[terms.system])
    words = ["" if value is None else str(value) for value in values]
    packed = ",".join([terms.system, *words]).rstrip(",")
    return packed if len(packed) <= LONGEST and not any("," in word or ":" in word for word in words) else None


def unpack(packed: str) -> Terms:
    system, *words = packed.split(",")
    return TERMS[system].typed(**{name: word or None for name, word in zip(ORDER[system], words, strict=False)})


def what_of(card_text: str) -> str:
    """What the roll was for, which is too long for an id and so is read back from its card."""
    heading = re.search(r"^\*\*(.*)\*\*$", card_text.partition("\n")[0])
    return unescaped(heading[1]) if heading else ""
