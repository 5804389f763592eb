"""What its controls do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.effects.cards import effect_list
from bot.effects.controls import EffectsPage
from core.engine.draft import Draft


@clicked
def turn_page(draft: Draft, control: EffectsPage, click: Click) -> Reply:
    return effect_list(draft, control.page).at(Place.REFRESH)
