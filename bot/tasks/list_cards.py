"""Tasks in lists: /task list, /todo and suggestions."""

import re
from collections.abc import Sequence

from bot.chat.card import Button, Card, Menu, Pick, notice
from bot.chat.pages import page_of
from bot.chat.words import bold, dotted, markdown, say
from bot.rolls.controls import Settle
from bot.tasks.cards import USE_AID, close, roll_control, shown
from bot.tasks.controls import ListTasks, OpenShare, OpenTask, RollShare, SpendOnShare
from bot.tasks.lines import odds_lines, small
from bot.todo.cards import Item
from bot.todo.controls import Open
from core.basics.words import Message, Words, listed, msg, plural
from core.tasks.records import Task
from core.tasks.views import Listing, Outline, OwnTask

PAGE = 6
MOST_NAMED = 3
ODDS_LINES = 2  # the chance and its terms. The task's card has the rest
TYPE_SIZE = re.compile("^-?#+ ")
ANYONE = msg("open to everyone who joins")
NEEDS_TERMS = msg("needs terms")


def list_card(tasks: Sequence[Listing], page: int = 0) -> Card:
    if not tasks:
        return notice(say("No tasks are open. The GM sets one with `/task`, and players propose one with `/attempt`."))
    page = max(0, min(page, (len(tasks) - 1) // PAGE))
    entries = page_of(tasks, page, PAGE, ListTasks, _entry)
    picks = [Pick(str(task.number), label_of(task), _whose(task)) for task in tasks[page * PAGE :][:PAGE]]
    return Card(
        [f"### {say('Open tasks')}", *entries, Menu(msg("Open a task's card"), OpenTask(), picks)], private=True
    )


def label_of(task: Listing) -> Message:
    return msg("{label}: {task}", label=task.label, task=task.what)


def task_line(task: Listing) -> str:
    return dotted(bold(task.what), markdown(_whose(task)))


def todo_item(task: OwnTask, with_odds: bool) -> Item:
    outline = task.outline
    card = Button(msg("Open"), Open(Task.KIND, outline.id))
    others = [Button(msg("Settle"), Settle(Task.KIND, outline.id, outline.version)), card]
    if task.proposed:
        return Item(_title(task), [Button(msg("Set terms"), card.action, main=True)], others)
    line = _with_odds(task) if with_odds else _title(task)
    return Item(line, [Button(msg("Roll"), roll_control(task), main=True), card], others)


def newcomers_item(share: OwnTask) -> Item:
    """Any button deals the share."""
    batch, boosts = share.outline.number, share.prospect.boosts
    buttons = [Button(msg("Roll"), RollShare(batch, shown(share.outline, share.stamp)), main=True)]
    if boosts and share.prospect.can_spend:
        buttons.append(Button(boosts.prompt, SpendOnShare(batch)))
    if share.aids:
        buttons.append(Button(USE_AID, OpenShare(batch)))
    return Item(_with_odds(share), buttons, [])


def left_open_item(task: Outline) -> Item:
    line = "\n".join([bold(task.what), small(task.label, ANYONE)])
    return Item(line, [close(task)], [])


def _entry(task: Listing) -> list[str]:
    return [markdown(task.what), small(task.label, _whose(task), NEEDS_TERMS if task.proposed else "")]


def _whose(task: Listing) -> Words:
    if len(task.names) > MOST_NAMED:
        return plural("{count} yet to roll", "{count} yet to roll", len(task.names))
    return listed(task.names) if task.names else ANYONE


def _title(task: OwnTask) -> str:
    return dotted(bold(task.roller.name), markdown(task.outline.what))


def _with_odds(task: OwnTask) -> str:
    odds = [f"-# {TYPE_SIZE.sub('', line)}" for line in odds_lines(task.outlook)[:ODDS_LINES]]
    return "\n".join([_title(task), *odds])
