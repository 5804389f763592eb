"""/todo."""

from bot.chat.card import Reply
from bot.chat.commands import command
from bot.todo.showing import todo as todo_card
from core.engine.draft import Draft


@command()
def todo(draft: Draft) -> Reply:
    """See everything that is waiting on you"""
    return todo_card(draft)
