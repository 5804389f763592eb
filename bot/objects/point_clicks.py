"""What the buttons and forms for points, modifiers and damage do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.chat.showing import news
from bot.objects import controls, point_forms, showing
from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.games import GAMES
from core.objects import burdens, damage, modifiers, points, views
from core.objects.finding import living_by_id, living_by_name
from core.objects.players import require_voice
from core.objects.records import Object


@clicked
def ask_for_modifier(draft: Draft, button: controls.GmModifier, click: Click) -> Reply:
    return point_forms.modifier(views.choices(draft))


@submitted
def set_modifier(draft: Draft, form: controls.GmModifier, typed: controls.TypedModifier) -> Reply:
    for obj in _picked(draft, typed):
        modifiers.impose(draft, obj, _whole(typed.value), typed.reason, typed.lasts == "lasting")
    return news(draft)


@clicked
def ask_for_points(draft: Draft, button: controls.GmPoints, click: Click) -> Reply:
    return point_forms.points(views.choices(draft), GAMES[draft.campaign.system].PURSES)


@submitted
def grant(draft: Draft, form: controls.GmPoints, typed: controls.TypedPoints) -> Reply:
    for obj in _picked(draft, typed):
        points.grant(draft, obj, "karma" if typed.purse == "karma" else "fortune", _whole(typed.amount), typed.reason)
    return news(draft)


@clicked
def ask_for_anyones_damage(draft: Draft, button: controls.GmDamage, click: Click) -> Reply:
    return point_forms.anyones_damage(views.choices(draft))


@submitted
def add_anyones_damage(draft: Draft, form: controls.GmDamage, typed: controls.TypedDamage) -> Reply:
    for obj in _picked(draft, typed):
        damage.add(draft, obj, typed.note)
    return news(draft)


@clicked
def ask_for_damage(draft: Draft, button: controls.AddDamage, click: Click) -> Reply:
    return point_forms.damage(button.id, require_voice(draft, living_by_id(draft, button.id)).name)


@submitted
def add_damage(draft: Draft, form: controls.AddDamage, typed: controls.TypedDamage) -> Reply:
    damage.add(draft, living_by_id(draft, form.id), typed.note)
    return news(draft)


@clicked
def list_burdens(draft: Draft, button: controls.GmHeal, click: Click) -> Reply:
    return showing.burden_list(draft, 0)


@clicked
def burdens_page(draft: Draft, button: controls.BurdensPage, click: Click) -> Reply:
    return showing.burden_list(draft, button.page).at(Place.REFRESH)


@clicked
def lift(draft: Draft, menu: controls.Lift, click: Click) -> Reply:
    burdens.lift(draft, click.picked[0])
    return news(draft)


def _picked(draft: Draft, typed: controls.Picked) -> list[Object]:
    if bool(typed.object) == bool(text.tidy(typed.named)):
        raise Refusal(msg("Pick an object from the menu or type a name, but not both."))
    if not typed.object:
        return [living_by_name(draft, typed.named)]
    return [living_by_id(draft, id) for id in dict.fromkeys(map(_whole, typed.object.split(",")))]


def _whole(typed: str) -> int:
    number = text.number(typed)
    if number is None:
        raise Refusal(msg("“{typed}” isn't a whole number.", typed=text.clip(text.tidy(typed), 20)))
    return number
