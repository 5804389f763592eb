"""Which cards a roll shows, and where rolls appear on other features' cards."""

from dataclasses import replace

from bot.chat.card import Button, Card, Menu, Place, action
from bot.chat.showing import aftermath, card_of, mended
from bot.chat.words import markdown
from bot.rolls import cards
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.engine.draft import Draft
from core.rolls import moves
from core.rolls.records import Roll
from core.rolls.waiting import choice_of
from core.todo.waits import Wait

EXTRAS, roll_card, blind_card = cards.EXTRAS, cards.roll_card, cards.blind_card


def rolled(draft: Draft, roll: Roll, place: Place = Place.NEW) -> list[Card]:
    shown = [cards.roll_card(draft, roll).at(place)] if draft.sees(roll.audience) else []
    return [*shown, *aftermath(draft)]


@card_of.register
def _card(roll: Roll, draft: Draft) -> Card:
    return replace(cards.roll_card(draft, moves.seen(draft, roll.id)), ping=())


mended.register(Roll, _card)


@item_of.register
def _item(roll: Roll, draft: Draft, wait: Wait) -> Item:
    choice, card = choice_of(draft, roll), Button("Open", action(draft, "open", roll.KIND, roll.id))
    line = f"{cards.heading(roll)}: {markdown(choice.prompt) if choice else 'not yet revealed'}"
    others = [Button("Settle", action(draft, "settle", roll.KIND, roll.id, roll.version)), card]
    if roll.secret:
        return Item(line, [card._replace(label="Peek"), Button("Reveal", action(draft, "reveal", roll.id))], others)
    rows = cards.rows_for(draft, roll, choice) if choice else []
    if len(rows) == 1 and isinstance(rows[0], Menu):
        return Item(line, rows[0], others)
    buttons = [button for row in rows if isinstance(row, list) for button in row]
    return Item(line, [*buttons, card._replace(main=len(rows) > 1)], others)
