"""Why points or a modifier were given, when the words are ours. The code is stored, and worded when it is read."""

from typing import Literal

from core.basics.words import Message, Words, msg
from core.games.effects import GENERAL_NAMES
from core.games.situations.words import EFFECT_NAMES

# A g is the key of a general effect, and an s of one that comes with a situation.
Cause = Literal["gm", "natural_2", "natural_12", "blunder", "g2", "g3", "g8", "g9", "s1", "s2", "s3", "s4", "s5", "s6"]

CAUSES: dict[Cause, Message] = {
    "gm": msg("from the GM"),
    "natural_2": msg("a natural 2"),
    "natural_12": msg("a natural 12"),
    "blunder": msg("a blunder"),
    "g2": GENERAL_NAMES["g2"],
    "g3": GENERAL_NAMES["g3"],
    "g8": GENERAL_NAMES["g8"],
    "g9": GENERAL_NAMES["g9"],
    "s1": EFFECT_NAMES["s1"],
    "s2": EFFECT_NAMES["s2"],
    "s3": EFFECT_NAMES["s3"],
    "s4": EFFECT_NAMES["s4"],
    "s5": EFFECT_NAMES["s5"],
    "s6": EFFECT_NAMES["s6"],
}

# Form 1 stored these words. They stay as they are, however the ones above are reworded.
FIRST_WORDS: dict[Cause, str] = {
    "gm": "from the GM",
    "natural_2": "a natural 2",
    "natural_12": "a natural 12",
    "blunder": "a blunder",
    "g2": "Gain momentum",
    "g3": "Set up an ally",
    "g8": "Thrown off balance",
    "g9": "Get in someone's way",
}


def why(cause: Cause | None, typed: str) -> Words:
    return CAUSES[cause] if cause else typed


def cause_of(stored: object) -> Cause | None:
    """For upgrades: the code for a reason that form 1 kept as words."""
    return next((cause for cause, words in FIRST_WORDS.items() if words == stored), None)
