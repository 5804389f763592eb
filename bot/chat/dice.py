"""Dice on cards: pictures once Discord has them, and text until then."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from bot.chat.words import Markdown

Mark = Literal["plain", "dropped", "sp", "cp", "both"]

WRITTEN: dict[Mark, str] = {
    "plain": "[{}]",
    "dropped": "~~[{}]~~",
    "sp": "[{}→SP]",
    "cp": "[{}→CP]",
    "both": "[{}→SP+CP]",
}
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


@lru_cache(maxsize=1000)
def _written_out(emoji: str) -> str:
    return next((_written(each) for each, markup in PICTURES.items() if markup == emoji), emoji)


def _written(thrown: tuple[int, int, Mark]) -> str:
    _, face, mark = thrown
    return WRITTEN[mark].format(face)
