"""What the controls on /history do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.history import cards
from bot.history.controls import TurnHistory
from core.engine.draft import Draft
from core.history.views import history_view
from core.objects.finding import by_id


@clicked
def turn_page(draft: Draft, control: TurnHistory, click: Click) -> Reply:
    obj = None if control.object is None else by_id(draft, control.object)
    return cards.history(history_view(draft, obj, (control.entry, control.line), control.back)).at(Place.REFRESH)
