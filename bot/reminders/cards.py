"""A reminder."""

from bot.chat.card import Button, Card, Tone
from bot.chat.words import markdown
from bot.todo.controls import Todo
from core.basics.words import Mention, listed, msg, plural


def reminder(accounts: list[int], hours: int) -> Card:
    """It doesn't say for what, so it stays true once that is done."""
    players = [*map(Mention, accounts)]
    line = plural(
        "⏰ {players}: the table has waited {count} hour for you.",
        "⏰ {players}: the table has waited {count} hours for you.",
        hours,
        players=listed(players),
    )
    return Card([markdown(line), [Button(msg("What is waiting"), Todo(), main=True)]], Tone.WAITING, ping=players)
