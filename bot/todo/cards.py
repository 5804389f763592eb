"""What is waiting, and on whom."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.card import Block, Button, Card, Row, Tone, notice
from bot.chat.words import say
from bot.todo.controls import Nudge, Todo
from core.basics.words import Mention, Message, msg
from core.todo.views import TodoPage


class Item(NamedTuple):
    line: str
    row: Row  # for whoever it waits on. One each, so that a page stays within Discord's count of components
    others: list[Button]  # for the GM, when it waits on someone else


class Elsewhere(NamedTuple):
    """An item that waits on someone other than the GM who is looking."""

    item: Item
    player: Mention | Message
    nudge: Nudge


def todo_card(page: TodoPage, items: Sequence[Item | Elsewhere]) -> Card:
    if not items:
        return notice(say("Nothing is waiting on you."))
    blocks: list[Block] = [f"### {say('Waiting')}"]
    for item in items:
        blocks += _item_blocks(item)
    return Card([*blocks, *_page_turns(page)], Tone.WAITING, private=True)


def nudge_card(player: Mention) -> Card:
    """It doesn't say for what, which may be secret."""
    line = say("{player}, the table is waiting on you.", player=player)
    return Card([line, [Button(msg("What is waiting"), Todo(), main=True)]], Tone.WAITING, ping=[player])


def _item_blocks(item: Item | Elsewhere) -> list[Block]:
    if isinstance(item, Item):
        return [item.line, item.row]
    waiting = say("Waiting on {player}", player=item.player)
    return [f"{item.item.line}\n-# {waiting}", [Button(msg("Nudge"), item.nudge), *item.item.others]]


def _page_turns(page: TodoPage) -> list[Block]:
    turns = []
    if page.number:
        turns.append(Button(msg("Previous"), Todo(page.number - 1)))
    if page.has_next:
        turns.append(Button(msg("Next"), Todo(page.number + 1)))
    return [f"-# {say('Page {number}', number=page.number + 1)}", turns] if turns else []
