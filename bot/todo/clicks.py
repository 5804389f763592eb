"""What the controls on /todo do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.chat.showing import card_of, own_copy
from bot.todo import cards, showing
from bot.todo.controls import Nudge, Open, Todo
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.engine.record import KINDS
from core.todo import views


@clicked
def open_card(draft: Draft, control: Open, click: Click) -> Reply:
    kind = KINDS.get(control.kind)
    if kind is None or kind not in card_of.registry:
        raise Refusal(msg("That has no card to open."))
    id = int(click.picked[0]) if control.id is None else control.id
    return own_copy(draft.get(kind, id), draft)


@clicked
def turn_page(draft: Draft, control: Todo, click: Click) -> Reply:
    return showing.todo(draft, control.page).at(Place.REFRESH)


@clicked
def nudge(draft: Draft, control: Nudge, click: Click) -> Reply:
    return cards.nudge_card(views.nudged(draft, control.person))
