"""Which cards a roll shows, whom they ping, and where rolls appear on other features' cards."""

from dataclasses import replace

from bot.chat.card import Button, Card, Place
from bot.chat.showing import aftermath, card_of, mended
from bot.rolls import cards
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.basics.hooks import Gather
from core.engine.draft import Draft
from core.rolls.records import Roll
from core.rolls.views import blind_view, roll_view
from core.todo.waits import Wait

EXTRAS = Gather[[Draft, Roll], str | Button]()  # lines and buttons from what the roll is part of


def rolled(draft: Draft, roll: Roll, place: Place = Place.NEW) -> list[Card]:
    """The answer to a move on a roll."""
    shown = [roll_card(draft, roll).at(place)] if draft.sees(roll.audience) else []
    return [*shown, *aftermath(draft)]


def roll_card(draft: Draft, roll: Roll) -> Card:
    """As news: it pings whoever the roll waits for."""
    view = roll_view(draft, roll)
    card = cards.roll(view, list(EXTRAS(draft, roll)) if roll.context else ())
    return replace(card, ping=[view.asked.who]) if view.asked and view.asked.pressing else card


def blind_card(draft: Draft, roll: Roll) -> Card:
    view = blind_view(draft, roll)
    return replace(cards.blind(view), ping=[view.gm])


@card_of.register
def _card(roll: Roll, draft: Draft) -> Card:
    return replace(roll_card(draft, roll), ping=())


mended.register(Roll, _card)


@item_of.register
def _item(roll: Roll, draft: Draft, wait: Wait) -> Item:
    return cards.todo_item(roll_view(draft, roll))
