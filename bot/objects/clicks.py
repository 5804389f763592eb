"""What the buttons and forms about objects do."""

from collections.abc import Mapping

from bot.campaign.controls import CreateCharacter, NewCharacter
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.chat.showing import news
from bot.objects import cards, controls, forms, showing
from core.engine.draft import Draft
from core.objects import disbanding, moves, sheets, shrugging, splitting, views
from core.objects.finding import by_id, living_by_id


@clicked
def ask_for_character(draft: Draft, button: CreateCharacter, click: Click) -> Reply:
    return forms.character()


@submitted
def create_character(draft: Draft, form: CreateCharacter, typed: NewCharacter) -> Reply:
    return showing.introduction(draft, moves.create_character(draft, typed.name, typed.description))


@clicked
def play_as(draft: Draft, button: controls.PlayAs, click: Click) -> Reply:
    moves.use(draft, living_by_id(draft, button.id))
    return news(draft)


@clicked
def edit(draft: Draft, button: controls.Edit, click: Click) -> Reply:
    return forms.edit(views.sheet_as_text(draft, living_by_id(draft, button.id)))


@submitted
def save_sheet(draft: Draft, form: controls.SaveSheet, typed: controls.TypedSheet) -> Reply:
    obj = living_by_id(draft, form.id)
    edited = sheets.edit(draft, obj, form.fingerprint, typed.name, typed.descriptions, typed.stats)
    sheet = showing.shared_sheet(draft, edited)
    return sheet if edited.name == obj.name else [*news(draft), sheet]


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
        card = cards.sheet(views.sheet(draft, by_id(draft, button.id), button.public), button.page)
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
