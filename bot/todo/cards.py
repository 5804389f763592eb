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


class Entry(NamedTuple):
    item: Item
    pressing: bool
    other: Mention | Message | None  # whom it waits on, if that isn't the GM who is looking
    nudge: Nudge


def todo_card(page: TodoPage, blocks: Sequence[Block]) -> Card:
    if not blocks:
        return notice(say("Nothing is waiting on you."))
    return Card([*blocks, *_page_turns(page)], Tone.WAITING, private=True)


def entry_blocks(entries: Sequence[Entry]) -> list[Block]:
    blocks: list[Block] = []
    for heading in dict.fromkeys(map(_heading, entries)):
        under_it = [entry for entry in entries if _heading(entry) == heading]
        blocks.append(f"### __{heading}__")
        for item, _, other, nudge in under_it:
            if other is None:
                blocks += [item.line, item.row]
            else:
                waiting = say("Waiting on {player}", player=other)
                blocks += [item.line, f"-# {waiting}", [Button(msg("Nudge"), nudge), *item.others]]
    return blocks


def nudge_card(player: Mention) -> Card:
    """It doesn't say for what, which may be secret."""
    line = say("{player}, the table is waiting on you.", player=player)
    return Card([line, [Button(msg("What is waiting"), Todo(), main=True)]], Tone.WAITING, ping=[player])


def _heading(entry: Entry) -> str:
    if not entry.pressing:
        return say("No hurry")
    return say("Your move") if entry.other is None else say("Held up")


def _page_turns(page: TodoPage) -> list[Block]:
    turns = []
    if page.number:
        turns.append(Button(msg("Previous"), Todo(page.number - 1)))
    if page.has_next:
        turns.append(Button(msg("Next"), Todo(page.number + 1)))
    return [f"-# {say('Page {number}', number=page.number + 1)}", turns] if turns else []
