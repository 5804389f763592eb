"""Which cards a roll shows, whom they ping, and where rolls appear on other features' cards."""

from dataclasses import replace

from bot.chat.card import Block, Button, Card, Place
from bot.chat.live import live, panel
from bot.chat.showing import aftermath, card_of, own_copy
from bot.rolls import cards
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.basics.hooks import Gather
from core.engine.draft import Draft
from core.rolls.records import Roll
from core.rolls.views import RollView, blind_view, roll_view
from core.todo.waits import Wait

BUTTONS = Gather[[RollView], Button]()  # for a roll's card, from the features above
FEET = Gather[[Draft, Roll], Block]()  # likewise, and below its buttons


def rolled(draft: Draft, roll: Roll, place: Place = Place.NEW) -> list[Card]:
    """The answer to a move on a roll."""
    shown = [roll_card(draft, roll).at(place)] if draft.sees(roll.audience) else []
    return [*shown, *aftermath(draft)]


def roll_card(draft: Draft, roll: Roll) -> Card:
    """For a caller who may see it. It pings whoever the roll waits for."""
    if not roll.secret:
        return roll_for_the_table(draft, roll.id)
    return roll_panel(draft, roll.id) if draft.in_campaign else _drawn(draft, roll)  # or there is none to draw again


@live("roll", Roll)
def roll_for_the_table(draft: Draft, id: int) -> Card:
    roll = draft.get(Roll, id)
    if not (roll.blind and roll.secret):
        return _drawn(draft, roll)
    view = blind_view(draft, roll)
    return replace(cards.blind(view), ping=[view.gm] if view.gm else ())


@panel(20)
def roll_panel(draft: Draft, id: int) -> Card:
    return _drawn(draft, draft.get(Roll, id))


@panel(22)
def blind_panel(draft: Draft, id: int) -> Card:
    """What the table would see of a blind roll, for one person."""
    return roll_for_the_table(draft, id)


def _drawn(draft: Draft, roll: Roll) -> Card:
    view = roll_view(draft, roll)
    card = cards.roll(view, BUTTONS(view))
    if foot := list(FEET(draft, roll)):
        card = replace(card, blocks=[*card.blocks, *foot])
    return replace(card, ping=[view.asked.who]) if view.asked and view.asked.pressing else card


@card_of.register
def _card(roll: Roll, draft: Draft) -> Card:
    return replace(roll_card(draft, roll), ping=())


@own_copy.register
def _own_copy(roll: Roll, draft: Draft) -> Card:
    return roll_panel(draft, roll.id)


@item_of.register
def _item(roll: Roll, draft: Draft, wait: Wait) -> Item:
    return cards.todo_item(roll_view(draft, roll))
