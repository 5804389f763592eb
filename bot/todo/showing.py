"""Gathering /todo from every feature."""

from functools import singledispatch
from itertools import islice

from bot.chat.card import Block, Button, Card, Tone, action
from bot.chat.words import mention
from bot.todo.cards import Item
from core.engine.draft import Draft
from core.engine.record import Record
from core.todo.waits import Wait, waits

PAGE = 5


@singledispatch
def item_of(record: Record, draft: Draft, wait: Wait) -> Item:
    """Each feature registers its own."""
    raise TypeError(record.KIND)


def todo(draft: Draft, page: int = 0) -> Card:
    """There is no count of pages, which would take reading everything that waits."""
    found = list(islice(waits(draft), (max(0, page) + 1) * PAGE + 1))
    if not found:
        return Card(["Nothing is waiting on you."], private=True)
    page = max(0, min(page, (len(found) - 1) // PAGE))
    blocks: list[Block] = ["### Waiting"]
    for wait in found[page * PAGE :][:PAGE]:
        blocks += _blocks(draft, wait)
    turns = [Button("Previous", action(draft, "todo", page - 1))] if page else []
    if len(found) > (page + 1) * PAGE:
        turns.append(Button("Next", action(draft, "todo", page + 1)))
    if turns:
        blocks += [f"-# Page {page + 1}", turns]
    return Card(blocks, Tone.WAITING, private=True)


def _blocks(draft: Draft, wait: Wait) -> list[Block]:
    item = item_of(wait.record, draft, wait)
    if wait.person == draft.me:
        return [item.line, item.row]
    place = f"{wait.record.KIND}{wait.record.id}.{wait.part or ''}"  # keeps the ids apart
    nudge = Button("Nudge", action(draft, "nudge", wait.person, place))
    return [f"{item.line}\n-# Waiting on {mention(draft, wait.person)}", [nudge, *item.others]]
