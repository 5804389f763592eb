"""Gathering /todo from every feature."""

from functools import singledispatch

from bot.chat.card import Card
from bot.chat.live import panel
from bot.todo.cards import Elsewhere, Item, todo_card
from bot.todo.controls import Nudge
from core.engine.draft import Draft
from core.engine.record import Record
from core.todo.views import todo_page
from core.todo.waits import Wait


@singledispatch
def item_of(record: Record, draft: Draft, wait: Wait) -> Item:
    """Each feature registers its own."""
    raise TypeError(record.KIND)


@panel(1)
def todo(draft: Draft, page: int) -> Card:
    shown = todo_page(draft, page)
    return todo_card(shown, [_item(draft, wait) for wait in shown.waits])


def _item(draft: Draft, wait: Wait) -> Item | Elsewhere:
    item = item_of(wait.record, draft, wait)
    if wait.person == draft.me:
        return item
    about = f"{wait.record.KIND}{wait.record.id}.{wait.part or ''}"
    return Elsewhere(item, draft.mention(wait.person), Nudge(wait.person, about))
