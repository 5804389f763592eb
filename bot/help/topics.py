"""What other features add to /help."""

from collections.abc import Callable
from typing import NamedTuple

from core.basics.words import Message
from core.games.house_rules import HouseRules

Lines = Callable[[HouseRules], list[str]]


class Guide(NamedTuple):
    place: int  # in the list of topics, after the games
    title: Message
    lines: Lines


GUIDES: dict[str, Guide] = {}


def guide(topic: str, title: Message, place: int) -> Callable[[Lines], Lines]:
    """For a function that words the topic in a screen, as a table with these rules plays it."""

    def add(lines: Lines) -> Lines:
        GUIDES[topic] = Guide(place, title, lines)
        return lines

    return add
