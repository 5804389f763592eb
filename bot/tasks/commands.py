"""/task and /attempt. Each game adds its own subcommand to /task."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.options import System
from bot.objects.options import OwnObject, named
from bot.tasks.list_cards import list_card
from bot.tasks.options import Aid, Failure, Success, What
from bot.tasks.showing import assigned, played
from bot.tasks.suggestions import TASK
from core.engine.draft import Draft
from core.games.shape import Terms
from core.objects import acting
from core.rolls.records import Stakes
from core.tasks import finding, moves, views

odds = group("odds", "Exact chances for a roll", anywhere=True)
task = group("task", "Set and manage tasks")


@command(task, "list")
def list_(draft: Draft) -> Reply:
    """See the open tasks"""
    return list_card(views.listings(draft))


@command(task)
def close(draft: Draft, task: Annotated[str, Opt("The task, or its number", high=200, suggest=TASK)]) -> Reply:
    """GM: close a task without a roll"""
    return played(draft, moves.close_named(draft, task))


@command()
def attempt(
    draft: Draft,
    what: What,
    object: OwnObject = None,
    success: Success = None,
    failure: Failure = None,
    system: System = None,
    using: Aid = None,
) -> Reply:
    """Say what you try, and let the GM set the terms"""
    stakes = moves.stakes(what, success, failure)
    return played(draft, moves.attempt(draft, acting.actor(draft, object), stakes, system, using or ""))


def set_for(
    draft: Draft, terms: Terms, stakes: Stakes, objects: str | None, blind: bool, against: str | None = None
) -> Reply:
    """The end of every game's /task command."""
    draft.require_gm()
    chosen = [] if objects is None else finding.objects_meant(draft, objects)
    return assigned(draft, moves.assign_to(draft, terms, stakes, chosen, blind, named(draft, against)))
