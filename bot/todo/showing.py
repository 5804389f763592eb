"""Gathering /todo from every feature."""

from collections.abc import Iterable
from functools import singledispatch

from bot.chat.card import Block, Card
from bot.chat.live import panel
from bot.todo.cards import Entry, Item, entry_blocks, todo_card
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
    return todo_card(shown, waiting_blocks(draft, shown.waits))


def waiting_blocks(draft: Draft, waits: Iterable[Wait]) -> list[Block]:
    """Under their headings, in at most 7 components each."""
    return entry_blocks([_entry(draft, wait) for wait in waits])


def _entry(draft: Draft, wait: Wait) -> Entry:
    other = None if wait.person == draft.me else draft.mention(wait.person)
    about = f"{wait.record.KIND}{wait.record.id}.{wait.part or ''}"
    return Entry(item_of(wait.record, draft, wait), wait.pressing, other, Nudge(wait.person, about))
