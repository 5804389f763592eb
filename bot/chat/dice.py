"""Dice on cards: pictures once Discord has them, and text until then."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from bot.chat.words import Markdown
from core.basics.words import Words, listed, msg

Mark = Literal["plain", "dropped", "sp", "cp", "both"]

SP, CP = msg("SP"), msg("CP")
GIVES: dict[Mark, Words] = {"sp": SP, "cp": CP, "both": listed([SP, CP], "+")}
MOST_PICTURES = 30  # in one pool. Each takes up to 40 of a card's 4,000 characters.
EMOJI = re.compile(r"<:\w+:\d+>")


class Die(NamedTuple):
    sides: int
    face: int
    mark: Mark = "plain"


# Each uploaded picture's markup. bot/pictures fills it in.
PICTURES: dict[tuple[int, int, Mark], str] = {}


def die(sides: int, face: int, mark: Mark = "plain") -> Markdown:
    return dice([(sides, face, mark)])


def dice(pool: Iterable[tuple[int, int, Mark]]) -> Markdown:
    """All pictures or all text, since a mixture is hard to read."""
    thrown = list(pool)
    pictures = [PICTURES[each] for each in thrown if each in PICTURES]
    pictured = len(pictures) == len(thrown) <= MOST_PICTURES
    return Markdown(" ".join(pictures if pictured else map(_written, thrown)))


def as_text(markdown: str) -> Markdown:
    """The same words with every die written out: for files, lists and labels, and a card that is short of room."""
    return Markdown(EMOJI.sub(lambda found: _written_out(found[0]), markdown))


def _written_out(emoji: str) -> str:
    thrown = _pictured_by(emoji)
    return _written(thrown) if thrown else emoji


@lru_cache(maxsize=1000)
def _pictured_by(emoji: str) -> tuple[int, int, Mark] | None:
    return next((each for each, markup in PICTURES.items() if markup == emoji), None)


def _written(thrown: tuple[int, int, Mark]) -> str:
    _, face, mark = thrown
    if mark in GIVES:
        return f"[{face}→{GIVES[mark]}]"
    return f"~~[{face}]~~" if mark == "dropped" else f"[{face}]"
