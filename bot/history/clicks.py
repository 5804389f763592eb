"""What its controls do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, control
from bot.history import cards as history_cards
from core.engine.draft import Draft
from core.objects import finding as objects


@control()
def history(draft: Draft, click: Click, id: int | None, entry: int, line: int, back: int) -> Reply:
    obj = None if id is None else objects.by_id(draft, id)
    return history_cards.history(draft, obj, (entry, line), bool(back)).at(Place.REFRESH)
