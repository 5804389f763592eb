"""Which cards show an object, and where objects appear on other features' cards."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.campaign.showing import LISTED
from bot.chat.card import Card
from bot.chat.live import live, panel
from bot.chat.showing import news
from bot.objects import cards, sheet_cards
from core.basics.words import Mention
from core.engine.draft import Draft
from core.objects import views
from core.objects.finding import by_id, visible
from core.objects.players import active, player_of
from core.objects.records import Object, Purse


@live("sheet", Object)
def sheet_for_the_table(draft: Draft, id: int) -> Card:
    return sheet_cards.sheet(views.sheet(draft, by_id(draft, id), for_table=True))


@panel(30)
def own_sheet(draft: Draft, id: int) -> Card:
    return sheet_cards.sheet(views.sheet(draft, by_id(draft, id)))


def shared_sheet(draft: Draft, obj: Object) -> Card:
    """For the table, unless it is hidden."""
    return own_sheet(draft, obj.id) if obj.hidden else sheet_for_the_table(draft, obj.id)


# Whether its player plays it already depends on every object, so that is settled once, by the choice of drawing.
@live("new_character", Object)
def _new_character(draft: Draft, id: int) -> Card:
    return sheet_cards.new_object(views.pictured(draft, by_id(draft, id)), offer_to_play=False)


@live("new_object", Object)
def _new_object(draft: Draft, id: int) -> Card:
    return sheet_cards.new_object(views.pictured(draft, by_id(draft, id)), offer_to_play=True)


def introduction(draft: Draft, obj: Object) -> Card:
    player = player_of(draft, obj)
    played = active(draft, player) == obj
    if obj.hidden:
        return sheet_cards.new_object(views.pictured(draft, obj), offer_to_play=not played)
    card = _new_character(draft, obj.id) if played else _new_object(draft, obj.id)
    return replace(card, ping=[Mention(draft.account(player))])


def fate_news(draft: Draft, obj: Object) -> list[Card]:
    """The GM has killed or reshaped it, which its player should hear of."""
    first, *rest = news(draft)
    if obj.hidden or obj.controller is None or obj.controller == draft.me:
        return [first, *rest]
    player = Mention(draft.account(obj.controller))
    return [replace(first, blocks=[*first.blocks, cards.played_by(player)], ping=[player]), *rest]


@panel(31)
def _all_tokens(draft: Draft, page: int) -> Card:
    return cards.points(views.holdings(draft, "fortune"), page)


@panel(32)
def _tokens_of(draft: Draft, id: int) -> Card:
    return cards.points(views.holdings(draft, "fortune", by_id(draft, id)))


def points(draft: Draft, purse: Purse, obj: Object | None = None, page: int = 0) -> Card:
    """Only the card for tokens has buttons that change it."""
    if purse == "karma":
        return cards.points(views.holdings(draft, purse, obj), page)
    return _tokens_of(draft, obj.id) if obj else _all_tokens(draft, page)


@panel(33)
def burden_list(draft: Draft, page: int) -> Card:
    return cards.burden_list(views.burdens(draft), page)


@LISTED.add
def _listed(draft: Draft) -> Iterator[Callable[[], str]]:
    return (partial(_line, draft, obj) for obj in visible(draft, draft.viewer))


def _line(draft: Draft, obj: Object) -> str:
    return cards.object_line(views.summary(draft, obj))
