"""Where challenges appear on other features' cards."""

from collections.abc import Iterator
from dataclasses import replace

from bot.campaign.showing import HEADLINES
from bot.challenges.cards import REACHED, challenge_card
from bot.chat.card import Button, Card, Place, action
from bot.chat.showing import AFTERMATH, card_of
from bot.chat.words import plain
from bot.rolls.showing import EXTRAS
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.challenges.records import Challenge
from core.challenges.taking import challenge_of
from core.engine.draft import Draft
from core.rolls.records import Roll
from core.todo.waits import Wait


@AFTERMATH.add
def _boards(draft: Draft) -> Iterator[Card]:
    for challenge in draft.changed(Challenge):
        card = challenge_card(draft, challenge)
        if challenge.state == "running":
            yield card.at(Place.BOARD)
        else:
            yield card
            yield replace(card.brief(), place=Place.BOARD, board=draft.table.id)


@card_of.register
def _card(challenge: Challenge, draft: Draft) -> Card:
    return replace(challenge_card(draft, challenge), board=0)


@EXTRAS.add
def _on_its_rolls(draft: Draft, roll: Roll) -> Iterator[str | Button]:
    challenge = challenge_of(draft, roll)
    if challenge and challenge.closing and not roll.waiting:
        yield REACHED
    if challenge and not challenge.closing and roll.waiting != "stalled":
        yield Button("Next approach", action(draft, "challenge"))


@item_of.register
def _item(challenge: Challenge, draft: Draft, wait: Wait) -> Item:
    line = f"**{plain(challenge.plan.name)}**: add an approach, or end it"
    return Item(line, [Button("Open", action(draft, "challenge"))], [])


@HEADLINES.add
def _headline(draft: Draft) -> list[str]:
    return [f"Challenge: {plain(challenge.plan.name)}" for challenge in draft.all(Challenge).values()]
