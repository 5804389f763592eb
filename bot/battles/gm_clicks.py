"""What the controls that run a battle do. They are the GM's, on the tracker or on a private panel."""

from bot.battles import controls
from bot.battles.forms import enemies_form, fighter_form
from bot.battles.showing import gm_panel, place_after_form, tracker, tracker_after
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.battles import copies, joining, moves, turns
from core.battles.crowds import HIT_POINTS
from core.battles.form_views import enemies_view, fighter_form_view
from core.engine.draft import Draft
from core.objects.finding import living_by_id


@clicked
def start_battle(draft: Draft, button: controls.StartBattle, click: Click) -> Reply:
    return tracker(draft, moves.start(draft).id)


@clicked
def show_battle(draft: Draft, button: controls.ShowBattle, click: Click) -> Reply:
    return tracker(draft, moves.require_running(draft, button.id).id)


@clicked
def run_battle(draft: Draft, button: controls.RunBattle, click: Click) -> Reply:
    return gm_panel(draft, button.id)


@clicked
def add_party(draft: Draft, button: controls.AddParty, click: Click) -> Reply:
    moves.require_running(draft, button.id)
    return tracker_after(draft, joining.add_party(draft)).at(Place.HERE)


@clicked
def ask_enemies(draft: Draft, button: controls.AddEnemies, click: Click) -> Reply:
    draft.require_gm()
    return enemies_form(enemies_view(draft, moves.require_running(draft, button.id), button.offering))


@submitted
def add_enemies(draft: Draft, control: controls.AddEnemies, form: controls.Enemies) -> Reply:
    draft.require_gm()
    place = place_after_form(moves.require_running(draft, control.id), control.opened_at)
    count, creature = _whole(form.count), _whole(form.creature)
    strength = joining.Strength(_hp(form.hp), _whole(form.attack or form.terms), _whole(form.defence or form.terms))
    battle = joining.reinforce(draft, creature, form.name, strength, 1 if count is None else count)
    return tracker_after(draft, battle).at(place)


@clicked
def adjust_turn(draft: Draft, menu: controls.AdjustTurn, click: Click) -> Reply:
    """The tracker changes where it is."""
    turns.adjust(draft, menu.id, menu.version, text.number(click.picked[0]))
    return gm_panel(draft, menu.id).at(Place.REFRESH)


@clicked
def pick_fighter(draft: Draft, menu: controls.PickFighter, click: Click) -> Reply:
    draft.require_gm()
    moves.require_running(draft, menu.id)
    obj = living_by_id(draft, int(click.picked[0]))
    return fighter_form(fighter_form_view(menu.id, obj, moves.fighter_of(draft, obj)))


@submitted
def change_fighter(draft: Draft, control: controls.ChangeFighter, form: controls.FighterChange) -> Reply:
    draft.require_gm()
    moves.require_running(draft, control.id)
    obj, hp = living_by_id(draft, control.fighter), _hp(form.hp)
    if form.stays == "no":
        return tracker_after(draft, moves.remove(draft, obj))
    if hp is None or hp == control.hp:
        return gm_panel(draft, control.id).at(Place.REFRESH)
    return tracker_after(draft, moves.set_hp(draft, obj, hp))


@clicked
def keep_copies(draft: Draft, menu: controls.KeepCopies, click: Click) -> Reply:
    copies.keep(draft, moves.require_running(draft, menu.id), [int(id) for id in click.picked])
    return gm_panel(draft, menu.id).at(Place.REFRESH)


@clicked
def end_battle(draft: Draft, button: controls.EndBattle, click: Click) -> Reply:
    moves.require_running(draft, button.id)
    return tracker_after(draft, moves.end(draft)).at(Place.HERE)


def _hp(typed: str) -> int | None:
    with_unit = HIT_POINTS.fullmatch(text.tidy(typed))
    return _whole(with_unit["number"] if with_unit else typed)


def _whole(typed: str) -> int | None:
    number = text.number(typed)
    if number is None and text.tidy(typed):
        raise Refusal(msg("“{typed}” isn't a whole number. Type one, or leave the box empty.", typed=text.tidy(typed)))
    return number
