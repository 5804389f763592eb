"""The panels of ways."""

from bot.chat.card import Card
from bot.chat.live import panel
from bot.ways import cards
from core.engine.draft import Draft
from core.ways.finding import still_known
from core.ways.views import way_view, ways_view


@panel(44)
def ways_panel(draft: Draft, page: int) -> Card:
    return cards.ways_card(ways_view(draft), page)


@panel(45)
def way_panel(draft: Draft, key: int) -> Card:
    known = still_known(draft, key)
    return cards.way_card(way_view(draft, known)) if known else cards.gone()
