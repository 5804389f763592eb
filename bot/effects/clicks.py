"""Paging through the list of effects."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.effects.cards import effects_card
from bot.effects.controls import EffectsPage
from core.effects.views import effects_on_offer
from core.engine.draft import Draft


@clicked
def turn_page(draft: Draft, control: EffectsPage, click: Click) -> Reply:
    return effects_card(effects_on_offer(draft), control.page).at(Place.REFRESH)
