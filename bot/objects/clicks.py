"""Controls and forms about objects."""

from collections.abc import Mapping

from bot.chat import showing as news
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, control, submitted
from bot.objects import cards, controls, forms
from core.basics.refusal import Refusal
from core.engine.draft import Draft
from core.objects import moves as objects
from core.objects import reshaping, sheets
from core.objects.finding import by_id, living, require_own
from core.objects.records import Object


@control()
def character(draft: Draft, click: Click) -> Reply:
    if click.fields is None:
        return forms.character_form(draft)
    return cards.new_object(
        draft, objects.create_character(draft, click.fields["name"], click.fields.get("description"))
    )


@clicked
def play_as(draft: Draft, button: controls.PlayAs, click: Click) -> Reply:
    objects.use(draft, living(draft, button.id))
    return news.news(draft)


@clicked
def edit(draft: Draft, button: controls.Edit, click: Click) -> Reply:
    return forms.edit_form(draft, require_own(draft, living(draft, button.id)))


@submitted
def save_sheet(draft: Draft, form: controls.SaveSheet, typed: controls.TypedSheet) -> Reply:
    obj = sheets.edit(draft, living(draft, form.id), form.fingerprint, typed.name, typed.descriptions, typed.stats)
    return cards.sheet(draft, obj, public=not obj.hidden).headed("-# Sheet edited")


@submitted
def split(draft: Draft, form: controls.Split, boxes: Mapping[str, str]) -> Reply:
    reshaping.split(draft, _unchanged(draft, form.id, form.version), boxes["parts"].splitlines(), boxes)
    return news.news(draft)


@submitted
def disband(draft: Draft, form: controls.Disband, boxes: Mapping[str, str]) -> Reply:
    group = _unchanged(draft, form.id, form.version)
    if form.roster != forms.roster(reshaping.heirs(draft, group)):
        raise Refusal(f"{group.name}'s members changed while the form was open. Run the command again.")
    reshaping.disband(draft, group, boxes)
    return news.news(draft)


@clicked
def offer_tokens(draft: Draft, button: controls.OfferTokens, click: Click) -> Reply:
    objects.offer_fortune(draft, button.wanted)
    return news.news(draft)


@clicked
def sheet_page(draft: Draft, button: controls.SheetPage, click: Click) -> Reply:
    return cards.sheet(draft, by_id(draft, button.id), button.page, button.public).at(Place.REFRESH)


@clicked
def share_sheet(draft: Draft, button: controls.ShareSheet, click: Click) -> Reply:
    obj = by_id(draft, button.id)
    return cards.sheet(draft, obj, public=not obj.hidden)


@clicked
def objects_page(draft: Draft, button: controls.ObjectsPage, click: Click) -> Reply:
    return cards.object_list(draft, button.page, button.departed).at(Place.REFRESH)


@clicked
def points_page(draft: Draft, button: controls.PointsPage, click: Click) -> Reply:
    return cards.purse_card(draft, "karma" if button.purse == "karma" else "fortune", None, button.page).at(
        Place.REFRESH
    )


@clicked
def damage_page(draft: Draft, button: controls.DamagePage, click: Click) -> Reply:
    return cards.damage_list(draft, by_id(draft, button.id), button.page).at(Place.REFRESH)


def _unchanged(draft: Draft, id: int, version: int) -> Object:
    obj = living(draft, id)
    if obj.version != version:
        raise Refusal(f"{obj.name} changed while the form was open. Run the command again.")
    return obj
