"""What its controls do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, control
from bot.effects.cards import effect_list
from core.engine.draft import Draft


@control()
def effects(draft: Draft, click: Click, page: int) -> Reply:
    return effect_list(draft, page).at(Place.REFRESH)
