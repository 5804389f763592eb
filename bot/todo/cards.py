"""What is waiting, and on whom."""

from typing import NamedTuple

from bot.chat.card import Button, Card, Row, Tone, action, pings
from bot.chat.words import mention
from core.engine.draft import Draft


class Item(NamedTuple):
    line: str
    row: Row  # for whoever it waits on. One each, so that a page stays within Discord's count of components
    others: list[Button]  # for the GM, when it waits on someone else


def nudge(draft: Draft, person: int) -> Card:
    """It doesn't say for what, which may be secret."""
    line = f"{mention(draft, person)}, the table is waiting on you."
    return Card(
        [line, [Button("What is waiting", action(draft, "todo", 0), main=True)]],
        Tone.WAITING,
        ping=pings(draft, person),
    )
