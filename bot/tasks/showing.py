"""Which cards a move in tasks shows, and where tasks appear on other features' cards."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.campaign.showing import LISTED
from bot.chat.card import Button, Card, Place, action
from bot.chat.showing import aftermath, card_of, mended, own_copy
from bot.chat.words import plain
from bot.rolls.cards import blind_card, roll_card
from bot.tasks.cards import odds_lines, open_tasks, own_card, task_card, task_line, title
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.rolls.records import Roll
from core.tasks import moves
from core.tasks.odds import prospect
from core.tasks.records import Task
from core.tasks.waiting import task_audience
from core.todo.waits import Wait


def played(draft: Draft, record: Roll | Task, place: Place = Place.NEW) -> list[Card]:
    if isinstance(record, Task):
        cards = [task_card(draft, record)] if draft.sees(task_audience(draft, record)) else []
    else:
        cards = [roll_card(draft, record)] if draft.sees(record.audience) else []
        if record.blind and record.secret and any(event.kind == "rolled" for event in draft.events):
            cards.insert(0, _blind(draft, record))
    return [*(card.at(place) for card in cards[:1]), *cards[1:], *aftermath(draft)]


def _blind(draft: Draft, roll: Roll) -> Card:
    """As secret as its task."""
    card = blind_card(draft, roll)
    return card if task_audience(draft, draft.get(Task, roll.task or 0)) == TABLE else card.privately()


@card_of.register
def _card(task: Task, draft: Draft) -> Card:
    task = moves.seen(draft, task.id)
    if task.state != "rolled" or not task.roll:
        return replace(task_card(draft, task), ping=())
    roll = draft.get(Roll, task.roll)
    return card_of(roll, draft) if draft.sees(roll.audience) else replace(_blind(draft, roll), ping=())


@own_copy.register
def _own_copy(task: Task, draft: Draft) -> Card:
    return (own_card(draft, moves.seen(draft, task.id)) if task.shelf else _card(task, draft)).privately()


@mended.register
def _mended(task: Task, draft: Draft) -> Card | None:
    """One player's card must not cover the card that all share."""
    return None if task.batch else _card(task, draft)


@item_of.register
def _item(task: Task, draft: Draft, wait: Wait) -> Item:
    line, card = (
        f"**{title(draft, task)}**: {plain(task.stakes.what)}",
        Button("Open", action(draft, "open", task.KIND, task.id)),
    )
    others = [Button("Settle", action(draft, "settle", task.KIND, task.id, task.version)), card]
    if task.state == "proposed":
        return Item(f"{line}, needs terms", [card._replace(label="Set terms", main=True)], others)
    odds = prospect(draft, task)
    if wait.person == draft.me:
        line += "".join(f"\n-# {each.removeprefix('-# ')}" for each in odds_lines(odds))
    roll = Button("Roll", action(draft, "roll", task.id, f"{task.version}.{odds.stamp(True)}"), main=True)
    return Item(line, [roll, card], others)


@LISTED.add
def _listed(draft: Draft) -> Iterator[Callable[[], str]]:
    return (partial(task_line, draft, task) for task in open_tasks(draft))
