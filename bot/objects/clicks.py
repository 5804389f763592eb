"""What the buttons and forms about objects do."""

from collections.abc import Mapping

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.chat.showing import news
from bot.objects import cards, controls, sheet_cards, showing
from core.engine.draft import Draft
from core.objects import disbanding, moves, shrugging, splitting, views
from core.objects.finding import by_id, living_by_id


@clicked
def open_sheet(draft: Draft, button: controls.OpenSheet, click: Click) -> Reply:
    return showing.own_sheet(draft, button.id)


@clicked
def pick_sheet(draft: Draft, menu: controls.PickSheet, click: Click) -> Reply:
    return showing.own_sheet(draft, int(click.picked[0]))


@clicked
def play_as(draft: Draft, button: controls.PlayAs, click: Click) -> Reply:
    moves.use(draft, living_by_id(draft, button.id))
    return news(draft)


@submitted
def split(draft: Draft, form: controls.Split, boxes: Mapping[str, str]) -> Reply:
    obj = living_by_id(draft, form.id)
    splitting.split(draft, obj, form.version, boxes["parts"], boxes)
    return showing.fate_news(draft, obj)


@submitted
def disband(draft: Draft, form: controls.Disband, boxes: Mapping[str, str]) -> Reply:
    group = living_by_id(draft, form.id)
    disbanding.disband_as_listed(draft, group, form.version, form.roster, boxes)
    return showing.fate_news(draft, group)


@clicked
def offer_tokens(draft: Draft, button: controls.OfferTokens, click: Click) -> Reply:
    moves.offer_fortune(draft, button.wanted)
    return news(draft)


@clicked
def shrug(draft: Draft, button: controls.Shrug, click: Click) -> Reply:
    return shrug_off(draft, button.id, button.version)


def shrug_off(draft: Draft, id: int, version: int) -> Reply:
    shrugging.shrug_off(draft, living_by_id(draft, id), version)
    return news(draft)


@clicked
def share_sheet(draft: Draft, button: controls.ShareSheet, click: Click) -> Reply:
    return showing.shared_sheet(draft, by_id(draft, button.id))


@clicked
def sheet_page(draft: Draft, button: controls.SheetPage, click: Click) -> Reply:
    if button.page or button.public:
        card = sheet_cards.sheet(views.sheet(draft, by_id(draft, button.id), button.public), button.page)
    else:
        card = showing.own_sheet(draft, button.id)
    return card.at(Place.REFRESH) if card.private == click.private else card


@clicked
def objects_page(draft: Draft, button: controls.ObjectsPage, click: Click) -> Reply:
    return cards.object_list(views.object_list(draft, button.departed), button.page).at(Place.REFRESH)


@clicked
def points_page(draft: Draft, button: controls.PointsPage, click: Click) -> Reply:
    return showing.points(draft, "karma" if button.purse == "karma" else "fortune", page=button.page).at(Place.REFRESH)


@clicked
def damage_page(draft: Draft, button: controls.DamagePage, click: Click) -> Reply:
    return cards.damage_list(views.summary(draft, by_id(draft, button.id)), button.page).at(Place.REFRESH)
