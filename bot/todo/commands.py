"""/todo."""

from bot.chat.card import Reply
from bot.chat.commands import command
from bot.todo import showing
from core.engine.draft import Draft


@command()
def todo(draft: Draft) -> Reply:
    """See everything that is waiting on you"""
    return showing.todo(draft, 0)
