"""/task and /attempt. Each game adds its own subcommand to /task."""

from typing import Annotated

from bot.cards import news
from bot.cards import tasks as cards
from bot.cards.card import Reply
from bot.commands import suggest
from bot.commands.declare import Opt, command, group
from bot.commands.options import Failure, OwnObject, Success, System, What
from core import text
from core.draft import Draft
from core.moves import acting, tasks
from core.refusal import Refusal
from core.views import names

task = group("task", "Set and manage tasks")


@command(task, "list")
def list_(draft: Draft) -> Reply:
    """See the open tasks"""
    return cards.task_list(draft)


@command(task)
def close(draft: Draft, task: Annotated[str, Opt("The task, or its number", high=200, suggest=suggest.TASK)]) -> Reply:
    """GM: close a task without a roll"""
    draft.require_gm("close a task")
    number = text.number(text.fold(task).removeprefix("task").lstrip(" #"))
    if number is None:
        named = [(each.stakes.what, each.number) for each in cards.open_tasks(draft)]
        if sum(text.fold(what) == text.fold(task) for what, _ in named) > 1:
            raise Refusal("More than one open task has those words. Pick one from the suggestions.")
        number = names.pick("open task called", task, named, "See /task list.")
    return news.played(draft, tasks.close(draft, number))


@command()
def attempt(
    draft: Draft,
    what: What,
    object: OwnObject = None,
    success: Success = None,
    failure: Failure = None,
    system: System = None,
) -> Reply:
    """Say what you try, and let the GM set the terms"""
    stakes = tasks.stakes(what, success, failure)
    return news.played(draft, tasks.attempt(draft, acting.actor(draft, object), stakes, system))
