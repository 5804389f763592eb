"""Tasks in lists: /task list, /todo and suggestions."""

from collections.abc import Sequence

from bot.chat.card import Button, Card, Menu, Pick, notice
from bot.chat.pages import page_of
from bot.chat.words import markdown, say
from bot.rolls.controls import Settle
from bot.tasks.cards import odds_lines, roll_control, shown, title
from bot.tasks.controls import ListTasks, OpenShare, RollShare
from bot.tasks.shared_cards import EVERYONE
from bot.todo.cards import Item
from bot.todo.controls import Open
from core.basics.words import Message, msg, plural
from core.tasks.records import Task
from core.tasks.views import Listing, OwnTask

PAGE = 6
NEEDS_TERMS = msg("needs terms")


def list_card(tasks: Sequence[Listing], page: int = 0) -> Card:
    if not tasks:
        return notice(say("No tasks are open. The GM sets one with `/task`, and players propose one with `/attempt`."))
    page = max(0, min(page, (len(tasks) - 1) // PAGE))
    lines = page_of(tasks, page, PAGE, ListTasks, lambda task: [task_line(task)])
    picks = [Pick(str(task.id), label_of(task)) for task in tasks[page * PAGE :][:PAGE]]
    menu = Menu(msg("Open a task's card"), Open(Task.KIND), picks)
    return Card([f"### {say('Open tasks')}", *lines, menu], private=True)


def label_of(task: Listing) -> Message:
    return msg("{label}: {task}", label=task.label, task=task.what)


def task_line(task: Listing) -> str:
    line = f"{title(task.label, task.name or EVERYONE)}: {markdown(task.what)}"
    if task.name is None:
        left = plural("{count} player yet to roll", "{count} players yet to roll", task.left)
        return f"{line} ({markdown(left)})"
    return f"{line} ({markdown(NEEDS_TERMS)})" if task.proposed else line


def todo_item(task: OwnTask, with_odds: bool) -> Item:
    outline, line = task.outline, _item_line(task, with_odds and not task.proposed)
    card = Button(msg("Open"), Open(Task.KIND, outline.id))
    others = [Button(msg("Settle"), Settle(Task.KIND, outline.id, outline.version)), card]
    if task.proposed:
        return Item(f"{line} ({markdown(NEEDS_TERMS)})", [Button(msg("Set terms"), card.action, main=True)], others)
    return Item(line, [Button(msg("Roll"), roll_control(task), main=True), card], others)


def newcomers_item(share: OwnTask) -> Item:
    """Either button deals the share."""
    batch = share.outline.number
    roll = Button(msg("Roll"), RollShare(batch, shown(share.outline, share.odds.stamp)), main=True)
    return Item(_item_line(share, with_odds=True), [roll, Button(msg("Open"), OpenShare(batch))], [])


def _item_line(task: OwnTask, with_odds: bool) -> str:
    line = f"{title(task.outline.label, task.roller.name)}: {markdown(task.outline.what)}"
    odds = odds_lines(task.odds) if with_odds else []
    return "\n".join([line, *(f"-# {each.removeprefix('-# ')}" for each in odds)])
