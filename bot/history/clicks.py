"""What the controls for history and undo do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.history import cards
from bot.history.controls import ShowHistory, TurnHistory, Undo
from bot.history.showing import undo_news
from core.engine.draft import Draft
from core.history import moves
from core.history.views import history_view
from core.objects.finding import by_id


@clicked
def turn_page(draft: Draft, control: TurnHistory, click: Click) -> Reply:
    obj = None if control.object is None else by_id(draft, control.object)
    view = history_view(draft, obj, (control.entry, control.line), control.back)
    return cards.history(view).in_language(draft.language).at(Place.REFRESH)


@clicked
def show_history(draft: Draft, control: ShowHistory, click: Click) -> Reply:
    return cards.history(history_view(draft, None)).in_language(draft.language)


@clicked
def undo(draft: Draft, control: Undo, click: Click) -> Reply:
    return undo_news(draft, moves.undo(draft, control.entry))
