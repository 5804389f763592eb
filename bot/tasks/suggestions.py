"""Autocomplete for tasks."""

from bot.chat.commands import Suggestions
from bot.chat.suggestions import among
from bot.tasks.list_cards import label_of
from core.engine.draft import Draft
from core.tasks.views import listings


def _open_tasks(draft: Draft) -> Suggestions:
    return [(str(label_of(task)), str(task.number)) for task in listings(draft)]


TASK = among(_open_tasks)
