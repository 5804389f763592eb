"""Which cards a move in tasks shows, and where tasks appear on other features' cards."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.campaign.showing import LISTED
from bot.chat.card import Button, Card, Place
from bot.chat.live import live, panel
from bot.chat.showing import aftermath, card_of, own_copy
from bot.chat.words import say
from bot.effects.controls import OpenSituations
from bot.rolls.showing import blind_panel, roll_card, roll_for_the_table
from bot.tasks import cards
from bot.tasks.list_cards import left_open_item, list_card, newcomers_item, task_line, todo_item
from bot.tasks.shared_cards import ended_shared_card, gms_shared_card, shared_card
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.basics.secrecy import TABLE
from core.basics.words import msg
from core.effects.finding import has_situations
from core.engine.draft import Draft
from core.rolls.events import Rolled
from core.rolls.records import Roll
from core.tasks import finding, shares, views
from core.tasks.records import Task
from core.tasks.waiting import task_audience
from core.todo.waits import Wait


def played(draft: Draft, record: Roll | Task, place: Place = Place.NEW) -> list[Card]:
    """What the caller may see of a roll or task that they have just made or changed, and of all that followed."""
    if isinstance(record, Roll):
        shown = _roll_cards(draft, record)
    else:
        shown = [task_card(draft, record)] if draft.sees(task_audience(draft, record)) else []
    if shown:
        shown[0] = shown[0].at(place)
    return [*shown, *aftermath(draft)]


def assigned(draft: Draft, tasks: list[Task]) -> list[Card]:
    """Tasks that were just set. Several secret ones come as one list."""
    public = [task for task in tasks if task_audience(draft, task) == TABLE]
    if len(tasks) - len(public) <= 1:
        return [task_card(draft, task) for task in tasks]
    numbers = {task.number for task in tasks if task not in public}
    secrets = list_card([each for each in views.listings(draft) if each.number in numbers])
    return [*(task_card(draft, task) for task in public), secrets]


def share_played(draft: Draft, id: int, roll: Roll | None, from_shared_card: bool) -> list[Card]:
    """The card that they all share stays, to show who is left."""
    share = draft.get(Task, id)
    shared = [task_card(draft, share).at(Place.REFRESH)] if from_shared_card else []
    if roll:
        return [*shared, *played(draft, roll)]
    return [*shared, private_copy(share, draft).headed(f"*{say('Nothing is rolled yet. These are the odds now.')}*")]


def share_changed(draft: Draft, share: Task) -> Card:
    """It is news only to that share's player."""
    return replace(task_card(draft, share), ping=[views.own_task(draft, share).waits_on])


def task_card(draft: Draft, task: Task) -> Card:
    """Live, or else private if the task is secret. It pings whoever the task waits on."""
    if task.batch or task_audience(draft, task) == TABLE:
        return task_for_the_table(draft, task.number)
    return private_copy(task, draft)


@live("task", Task)
def task_for_the_table(draft: Draft, number: int) -> Card:
    task = draft.get(Task, number)
    if task.batch:
        view = views.shared_task(draft, number)
        return shared_card(view) if isinstance(view, views.SharedTask) else ended_shared_card(view)
    if task.shelf:
        return cards.table_card(views.own_task(draft, task))
    if task.roll:
        return roll_for_the_table(draft, task.roll)
    return cards.ended_card(views.ended_task(draft, task))


@panel(2)
def task_panel(draft: Draft, id: int) -> Card:
    """Of a task for several, just this share. A public roll has a card of its own, which is not repeated here."""
    task = finding.seen(draft, id)
    if task.vacant:
        return panel_for(draft, task.number)
    if task.shelf:
        view = views.own_task(draft, task)
        return _with_situations(draft, task, cards.gms_card(view)) if draft.is_gm else cards.players_card(view)
    if task.roll and draft.get(Roll, task.roll).secret:
        return _result(draft, task.roll)
    return cards.ended_card(views.ended_task(draft, task))


@panel(3)
def gms_shared_panel(draft: Draft, batch: int) -> Card:
    draft.require_gm()
    view = views.shared_task(draft, batch)
    if not isinstance(view, views.SharedTask):
        return ended_shared_card(view)
    return _with_situations(draft, draft.get(Task, view.outline.id), gms_shared_card(view))


@panel(4)
def spending_panel(draft: Draft, id: int) -> Card:
    share = finding.seen(draft, id)
    return cards.spending_card(views.own_task(draft, share)) if share.shelf else task_panel(draft, id)


def panel_for(draft: Draft, number: int) -> Card:
    """Of a task for several, the GM sees the whole and a player their own share, if they have one."""
    task = finding.seen(draft, number)
    if not task.batch:
        return private_copy(task, draft)
    if draft.is_gm:
        return gms_shared_panel(draft, number)
    share = shares.held(draft, number)
    return task_panel(draft, share.id) if share else task_for_the_table(draft, number).privately()


def _with_situations(draft: Draft, task: Task, card: Card) -> Card:
    if not (has_situations(draft) and task.terms.system == "tasc"):
        return card
    return replace(card, blocks=[*card.blocks, [Button(msg("Situations"), OpenSituations(f"task{task.number}"))]])


def _roll_cards(draft: Draft, roll: Roll) -> list[Card]:
    shown = []
    if roll.blind and roll.secret and any(isinstance(event, Rolled) for event in draft.events):
        shown.append(_blind(draft, roll))
    if draft.sees(roll.audience):
        shown.append(roll_card(draft, roll))
    return shown


def _blind(draft: Draft, roll: Roll) -> Card:
    """As secret as its task."""
    public = roll.task is not None and task_audience(draft, draft.get(Task, roll.task)) == TABLE
    return roll_for_the_table(draft, roll.id) if public else blind_panel(draft, roll.id)


def _result(draft: Draft, id: int) -> Card:
    """As much of a task's roll as the caller may see, in private."""
    roll = draft.get(Roll, id)
    return blind_panel(draft, id) if roll.blind and not draft.sees(roll.audience) else own_copy(roll, draft)


@card_of.register
def _card(task: Task, draft: Draft) -> Card:
    return replace(task_card(draft, finding.seen(draft, task.id)), ping=())


@own_copy.register
def private_copy(task: Task, draft: Draft) -> Card:
    task = finding.seen(draft, task.id)
    return _result(draft, task.roll) if task.roll else task_panel(draft, task.id)


@item_of.register
def _item(task: Task, draft: Draft, wait: Wait) -> Item:
    if wait.part:
        return newcomers_item(views.undealt_share(draft, task, wait.part))
    if task.vacant:
        return left_open_item(views.outline(draft, task))
    return todo_item(views.own_task(draft, task), with_odds=wait.person == draft.me)


@LISTED.add
def _listed(draft: Draft) -> Iterator[Callable[[], str]]:
    return (partial(task_line, task) for task in views.listings(draft))
