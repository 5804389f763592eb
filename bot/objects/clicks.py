"""Controls and forms about objects."""

from bot.chat import showing as news
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, control
from bot.objects import cards, forms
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


@control()
def use(draft: Draft, click: Click, id: int) -> Reply:
    objects.use(draft, living(draft, id))
    return news.news(draft)


@control()
def edit(draft: Draft, click: Click, id: int) -> Reply:
    return forms.edit_form(draft, require_own(draft, living(draft, id)))


@control()
def edited(draft: Draft, click: Click, id: int, seen: int) -> Reply:
    fields = click.fields or {}
    obj = sheets.edit(draft, living(draft, id), seen, fields["name"], fields.get("descriptions"), fields.get("stats"))
    return cards.sheet(draft, obj, public=not obj.hidden).headed("-# Sheet edited")


@control()
def split(draft: Draft, click: Click, id: int, version: int) -> Reply:
    fields = click.fields or {}
    reshaping.split(draft, _unchanged(draft, id, version), fields["parts"].splitlines(), fields)
    return news.news(draft)


@control()
def disband(draft: Draft, click: Click, id: int, version: int, roster: int) -> Reply:
    group = _unchanged(draft, id, version)
    if roster != forms.roster(reshaping.heirs(draft, group)):
        raise Refusal(f"{group.name}'s members changed while the form was open. Run the command again.")
    reshaping.disband(draft, group, click.fields or {})
    return news.news(draft)


@control()
def offers(draft: Draft, click: Click, wanted: int) -> Reply:
    objects.offer_fortune(draft, bool(wanted))
    return news.news(draft)


@control()
def sheet(draft: Draft, click: Click, id: int, public: int, page: int) -> Reply:
    return cards.sheet(draft, by_id(draft, id), page, bool(public)).at(Place.REFRESH)


@control()
def share_sheet(draft: Draft, click: Click, id: int) -> Reply:
    obj = by_id(draft, id)
    return cards.sheet(draft, obj, public=not obj.hidden)


@control("objects")
def object_page(draft: Draft, click: Click, departed: int, page: int) -> Reply:
    return cards.object_list(draft, page, bool(departed)).at(Place.REFRESH)


@control()
def purse(draft: Draft, click: Click, kind: str, page: int) -> Reply:
    return cards.purse_card(draft, "karma" if kind == "karma" else "fortune", None, page).at(Place.REFRESH)


@control()
def damage(draft: Draft, click: Click, id: int, page: int) -> Reply:
    return cards.damage_list(draft, by_id(draft, id), page).at(Place.REFRESH)


def _unchanged(draft: Draft, id: int, version: int) -> Object:
    obj = living(draft, id)
    if obj.version != version:
        raise Refusal(f"{obj.name} changed while the form was open. Run the command again.")
    return obj
