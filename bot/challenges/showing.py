"""Which cards a move in a challenge shows, and where challenges appear on other features' cards."""

from collections.abc import Iterator
from dataclasses import replace

from bot.campaign.showing import HEADLINES
from bot.challenges.cards import CLOSING, NEXT_APPROACH, challenge_card, exhausted_item
from bot.chat.card import Button, Card, Place
from bot.chat.showing import AFTERMATH, card_of
from bot.chat.words import markdown, say
from bot.rolls.showing import EXTRAS
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.challenges.records import Challenge
from core.challenges.taking import challenge_of
from core.challenges.views import challenge_view
from core.engine.draft import Draft
from core.rolls.records import Roll
from core.todo.waits import Wait


def board(draft: Draft, challenge: Challenge) -> Card:
    """Its public card, which later moves bring up to date while it runs."""
    card = challenge_card(challenge_view(draft, challenge))
    return replace(card, board=draft.table.id) if challenge.state == "running" else card


@AFTERMATH.add
def _boards(draft: Draft) -> Iterator[Card]:
    for challenge in draft.changed(Challenge):
        card = board(draft, challenge)
        if challenge.state == "running":
            yield card.at(Place.BOARD)
        else:
            yield card
            yield replace(card.brief(), place=Place.BOARD, board=draft.table.id)


@card_of.register
def _card(challenge: Challenge, draft: Draft) -> Card:
    return challenge_card(challenge_view(draft, challenge))


@EXTRAS.add
def _on_its_rolls(draft: Draft, roll: Roll) -> Iterator[str | Button]:
    challenge = challenge_of(draft, roll)
    if challenge and challenge.closing and not roll.waiting:
        yield markdown(CLOSING)
    if challenge and not challenge.closing and roll.waiting != "stalled":
        yield NEXT_APPROACH


@item_of.register
def _item(challenge: Challenge, draft: Draft, wait: Wait) -> Item:
    return exhausted_item(challenge_view(draft, challenge))


@HEADLINES.add
def _headline(draft: Draft) -> list[str]:
    return [say("Challenge: {name}", name=challenge.plan.name) for challenge in draft.all(Challenge).values()]
