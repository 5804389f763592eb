"""/task and /attempt. Each game adds its own subcommand to /task."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.options import System
from bot.objects.options import OwnObject
from bot.tasks import cards
from bot.tasks.options import Failure, Success, What
from bot.tasks.showing import played
from bot.tasks.suggestions import TASK
from core.basics import text
from core.basics.refusal import Refusal
from core.engine import names
from core.engine.draft import Draft
from core.objects import acting
from core.tasks import moves as tasks

odds = group("odds", "Exact chances for a roll", anywhere=True)


task = group("task", "Set and manage tasks")


@command(task, "list")
def list_(draft: Draft) -> Reply:
    """See the open tasks"""
    return cards.task_list(draft)


@command(task)
def close(draft: Draft, task: Annotated[str, Opt("The task, or its number", high=200, suggest=TASK)]) -> Reply:
    """GM: close a task without a roll"""
    draft.require_gm()
    number = text.number(text.fold(task).removeprefix("task").lstrip(" #"))
    if number is None:
        named = [(each.stakes.what, each.number) for each in cards.open_tasks(draft)]
        if sum(text.fold(what) == text.fold(task) for what, _ in named) > 1:
            raise Refusal("More than one open task has those words. Pick one from the suggestions.")
        number = names.pick("open task called", task, named, "See /task list.")
    return played(draft, tasks.close(draft, number))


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
    return played(draft, tasks.attempt(draft, acting.actor(draft, object), stakes, system))
