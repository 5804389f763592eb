"""Which cards a move in a battle shows, and where battles appear on other features' cards."""

from collections.abc import Iterator
from dataclasses import replace

from bot.battles.cards import fate_item, move_item, tracker
from bot.campaign.showing import HEADLINES
from bot.chat.card import Card
from bot.chat.showing import AFTERMATH, card_of, lines_of, own_copy
from bot.chat.words import say
from bot.objects.shrugging import SHRUGGED
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.basics.secrecy import TABLE
from core.basics.words import Mention
from core.battles.events import AtMercy, BattleEnded, FateWritten
from core.battles.names import alias_of
from core.battles.records import Battle
from core.battles.standing import battle_mover, winners
from core.battles.views import battle_view, named_for
from core.engine.draft import Draft
from core.objects.events import Created
from core.objects.records import Object
from core.tasks.records import Task
from core.tasks.waiting import task_audience
from core.todo.waits import Wait

MOST_NEWS = 6


def battle_news(draft: Draft, battle: Battle) -> Card:
    """The tracker, under what just happened."""
    told = [each for each in draft.events if each.audience == TABLE and not isinstance(each, Created | BattleEnded)]
    return _calling(draft, battle).headed(*(f"-# {line}" for line in lines_of(draft, told)[-MOST_NEWS:]))


def _calling(draft: Draft, battle: Battle) -> Card:
    """The tracker, pinging those whose move it has just become."""
    people = []
    if mover := battle_mover(draft, battle):
        people.append(named_for(draft, mover.id))
    elif _is_newly_won(draft, battle):
        people.append(draft.campaign.gm)
    just_fell = [event.alias for event in draft.events if isinstance(event, AtMercy)]
    for fallen in battle.at_mercy:
        if alias_of(draft, battle, draft.get(Object, fallen.object)) in just_fell:
            people.append(named_for(draft, fallen.victor))
    return replace(tracker(battle_view(draft, battle)), ping=[Mention(draft.account(each)) for each in people])


def _is_newly_won(draft: Draft, battle: Battle) -> bool:
    """By the time that fates are written, the GM has been told."""
    writing_fates = any(isinstance(event, FateWritten) for event in draft.events)
    return not battle.over and not writing_fates and winners(draft, battle) is not None


def _rolls_in_public(draft: Draft, battle: Battle) -> bool:
    return battle.task is not None and task_audience(draft, draft.get(Task, battle.task)) == TABLE


@AFTERMATH.add
def _trackers(draft: Draft) -> Iterator[Card]:
    """A public attack has a card of its own to wait on. A secret one has only the tracker."""
    for battle in draft.changed(Battle):
        if battle.fighters and not _rolls_in_public(draft, battle):
            yield _calling(draft, battle)


@SHRUGGED.add
def _shrugged(draft: Draft) -> Iterator[Card]:
    return (battle_news(draft, battle) for battle in draft.changed(Battle))


@card_of.register
def _card(battle: Battle, draft: Draft) -> Card:
    return tracker(battle_view(draft, battle))


@own_copy.register
def _own_copy(battle: Battle, draft: Draft) -> Card:
    return tracker(battle_view(draft, battle, draft.viewer)).privately()


@item_of.register
def _item(battle: Battle, draft: Draft, wait: Wait) -> Item:
    view = battle_view(draft, battle, draft.viewer)
    return fate_item(view, wait.part) if wait.part else move_item(view)


@HEADLINES.add
def _headline(draft: Draft) -> list[str]:
    return [say("A battle is on: `/battle show`")] if draft.current(Battle) else []
