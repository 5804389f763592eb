"""The panels of /prep, and what it adds to others."""

from bot.chat.card import Block, Card, Pick
from bot.chat.live import panel
from bot.chat.showing import card_of
from bot.prep import cards
from bot.prep.kinds import ADDERS, ITEM_BUTTONS, LIST_BUTTONS, remarks
from core.engine.draft import Draft
from core.prep import views
from core.prep.records import Prep


@panel(60)
def prep_card(draft: Draft, page: int) -> Card:
    return cards.list_card(views.items(draft), page, _adders(draft), list(LIST_BUTTONS(draft)))


@panel(61)
def item_card(draft: Draft, id: int) -> Card:
    """Once the item has been played or removed, the list takes its place."""
    items = views.items(draft)
    item = next((each for each in items if each.id == id), None)
    if item is None:
        return prep_card(draft, 0)
    buttons = list(ITEM_BUTTONS(draft, draft.get(Prep, id)))
    return cards.item_card(item, items, remarks(item.piece, draft), buttons)


def up_next(draft: Draft, main: bool = True) -> list[Block]:
    """For a private card of the GM's."""
    item = views.up_next(draft)
    return cards.next_blocks(item, main) if item else []


def kept(draft: Draft, prep: Prep) -> Card:
    """To say that it has been added."""
    return cards.kept_card(next(each for each in views.items(draft) if each.id == prep.id), _adders(draft))


def _adders(draft: Draft) -> list[Pick]:
    return [Pick(each.key, each.label, each.detail) for each in sorted(ADDERS(draft), key=lambda each: each.order)]


@card_of.register
def _card(prep: Prep, draft: Draft) -> Card:
    return item_card(draft, prep.id)
