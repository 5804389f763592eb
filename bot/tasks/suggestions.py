"""Autocomplete for tasks."""

from bot.chat.commands import Suggestions
from bot.chat.suggestions import among
from bot.tasks import cards as tasks
from core.engine.draft import Draft


def _open_tasks(draft: Draft) -> Suggestions:
    return [(f"{tasks.number_of(task)}: {task.stakes.what}", str(task.number)) for task in tasks.open_tasks(draft)]


TASK = among(_open_tasks)
