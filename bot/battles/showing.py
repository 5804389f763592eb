"""Which cards a move in battles shows, and where battles appear on other features' cards."""

from collections.abc import Iterator
from dataclasses import replace

from bot.battles.cards import names_in, target_menus, tracker
from bot.campaign.showing import HEADLINES
from bot.chat.card import Button, Card, Row, action
from bot.chat.showing import AFTERMATH, card_of, lines_of, own_copy
from bot.chat.words import plain
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.basics.secrecy import TABLE
from core.battles.records import Battle
from core.battles.standing import battle_mover, winners
from core.engine.draft import Draft
from core.tasks.records import Task
from core.tasks.waiting import task_audience
from core.todo.waits import Wait


def battle_news(draft: Draft, battle: Battle) -> Card:
    """The tracker, under what just happened."""
    told = [
        event for event in draft.events if event.audience == TABLE and event.kind not in ("created", "battle_ended")
    ]
    return tracker(draft, battle).headed(*(f"-# {line}" for line in lines_of(draft, told)[-6:]))


def _in_public(draft: Draft, battle: Battle) -> bool:
    return battle.task is not None and task_audience(draft, draft.get(Task, battle.task)) == TABLE


@AFTERMATH.add
def _trackers(draft: Draft) -> Iterator[Card]:
    """A public attack has a card of its own to wait on. A secret one has only the tracker."""
    return (tracker(draft, each) for each in draft.changed(Battle) if each.fighters and not _in_public(draft, each))


@card_of.register
def _card(battle: Battle, draft: Draft) -> Card:
    return replace(tracker(draft, battle), ping=())


@own_copy.register
def _own_copy(battle: Battle, draft: Draft) -> Card:
    return tracker(draft, battle, draft.viewer).privately()


@item_of.register
def _item(battle: Battle, draft: Draft, wait: Wait) -> Item:
    names, card = names_in(draft, battle, draft.viewer), Button("Open", action(draft, "open", battle.KIND, battle.id))
    if wait.part:
        buttons = [
            Button("Write fate", action(draft, "fate", battle.id, wait.part), main=True),
            Button("Leave it untold", action(draft, "untold", battle.id, wait.part)),
        ]
        return Item(f"**Battle**: the fate of {plain(names[wait.part])}", buttons, buttons)
    if mover := battle_mover(draft, battle):
        row: Row = [card] if battle.reeling else target_menus(draft, battle, mover, names)[0]
        settle = Button("Settle", action(draft, "pass", battle.id, battle.version))
        return Item(f"**Battle**: {plain(names[mover.id])}'s move", row, [settle, card])
    if winners(draft, battle) is None:
        return Item("**Battle**: add the fighters", [card], [])
    end = Button("End battle", action(draft, "peace", battle.id), main=True)
    return Item("**Battle**: it is won, so you can end it", [end, card], [])


@HEADLINES.add
def _headline(draft: Draft) -> list[str]:
    return ["A battle is on: `/battle show`"] if draft.current(Battle) else []
