"""When the tracker is posted and whom it pings, and where battles appear on other features' cards."""

from collections.abc import Iterator
from dataclasses import replace

from bot.battles.cards import fate_item, move_item, tracker_card
from bot.battles.controls import RunBattle, StartBattle
from bot.battles.gm_cards import gm_card
from bot.campaign.showing import HEADLINES
from bot.chat.card import Button, Card, Place
from bot.chat.live import live, panel
from bot.chat.showing import AFTERMATH, card_of, own_copy
from bot.chat.words import say
from bot.play.parts import PARTS, Part
from bot.todo.cards import Item
from bot.todo.controls import Open
from bot.todo.showing import item_of
from core.basics.secrecy import TABLE
from core.basics.words import Mention, msg
from core.battles.calls import newly_called
from core.battles.records import Battle
from core.battles.views import battle_view, gm_view
from core.engine.draft import Draft
from core.tasks.records import Task
from core.tasks.waiting import task_audience
from core.todo.waits import Wait


@live("battle", Battle)
def tracker(draft: Draft, id: int) -> Card:
    return tracker_card(battle_view(draft, draft.get(Battle, id)))


@panel(50)
def own_tracker(draft: Draft, id: int) -> Card:
    return tracker_card(battle_view(draft, draft.get(Battle, id), draft.viewer))


@panel(52)
def gm_panel(draft: Draft, id: int) -> Card:
    return gm_card(gm_view(draft, draft.get(Battle, id)))


def tracker_after(draft: Draft, battle: Battle) -> Card:
    """After a move, it pings those whose move it has just become."""
    pings = [Mention(draft.account(person)) for person in newly_called(draft, battle)]
    return replace(tracker(draft, battle.id), ping=pings)


def place_after_form(battle: Battle, opened_at: int) -> Place:
    """If the battle has moved on, the tracker that opened the form may be a roll's card by now."""
    return Place.HERE if battle.version == opened_at else Place.NEW


@AFTERMATH.add
def _follow_the_play(draft: Draft) -> Iterator[Card]:
    """A public attack has a card of its own to wait on. A secret one has only the tracker."""
    for battle in draft.changed(Battle):
        in_public = battle.task and task_audience(draft, draft.get(Task, battle.task)) == TABLE
        if battle.fighters and not in_public:
            yield tracker_after(draft, battle)


@card_of.register
def _card(battle: Battle, draft: Draft) -> Card:
    return tracker(draft, battle.id)


@own_copy.register
def _own_copy(battle: Battle, draft: Draft) -> Card:
    return own_tracker(draft, battle.id)


@item_of.register
def _item(battle: Battle, draft: Draft, wait: Wait) -> Item:
    view = battle_view(draft, battle, draft.viewer)
    return fate_item(view, wait.part) if wait.part else move_item(view)


@PARTS.add
def _on_play_panel(draft: Draft) -> Iterator[Part]:
    if battle := draft.current(Battle):
        control = RunBattle(battle.id) if draft.is_gm else Open(Battle.KIND, battle.id)
        yield Part([say("A battle is on, in round {round}.", round=battle.round)], [Button(msg("Battle"), control)])
    elif draft.is_gm:
        yield Part(buttons=[Button(msg("Start a battle"), StartBattle())])


@HEADLINES.add
def _headline(draft: Draft) -> list[str]:
    return [say("A battle is on: `/battle show`")] if draft.current(Battle) else []
