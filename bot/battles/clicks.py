"""What the controls that players use in a battle do."""

from bot.battles import controls
from bot.battles.forms import fate_form, stunt_form
from bot.battles.showing import own_tracker, place_after_form, tracker, tracker_after
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, clicked, submitted
from bot.chat.words import say
from bot.objects.clicks import shrug_off
from bot.tasks.showing import played
from core.basics import text
from core.battles import turns
from core.battles.form_views import fate_view
from core.battles.records import Battle
from core.battles.views import battle_view
from core.engine.draft import Draft


@clicked
def attack(draft: Draft, menu: controls.Attack, click: Click) -> Reply:
    """The tracker turns into the roll, and a fresh one follows it, so it is always the last thing in the channel."""
    return played(draft, turns.attack(draft, menu.id, menu.version, int(click.picked[0]), menu.planned), Place.HERE)


@clicked
def pass_turn(draft: Draft, button: controls.PassTurn, click: Click) -> Reply:
    return tracker_after(draft, turns.pass_turn(draft, button.id, button.version)).at(Place.HERE)


@clicked
def ask_stunt(draft: Draft, button: controls.TryStunt, click: Click) -> Reply:
    battle, _ = turns.ready_to_attack(draft, button.id, button.version)
    return stunt_form(battle_view(draft, battle, draft.viewer))


@submitted
def try_stunt(draft: Draft, control: controls.TryStunt, form: controls.Stunt) -> Reply:
    task = turns.try_stunt(draft, control.id, control.version, form.what, text.number(form.target), form.aid)
    return played(draft, task, Place.HERE)


@clicked
def choose_aid(draft: Draft, menu: controls.ChooseAid, click: Click) -> Reply:
    turns.choose_aid(draft, menu.id, menu.version, click.picked[0].removeprefix("+"))
    return (own_tracker if click.private else tracker)(draft, menu.id).at(Place.REFRESH)


@clicked
def ask_fate(draft: Draft, button: controls.WriteFate, click: Click) -> Reply:
    return fate_form(fate_view(draft, *turns.fallen(draft, button.id, button.fallen)))


@clicked
def pick_fate(draft: Draft, menu: controls.PickFate, click: Click) -> Reply:
    return fate_form(fate_view(draft, *turns.fallen(draft, menu.id, int(click.picked[0]))))


@submitted
def write_fate(draft: Draft, control: controls.WriteFate, form: controls.Fate) -> Reply:
    place = place_after_form(draft.get(Battle, control.id), control.opened_at)
    battle = turns.write_fate(draft, control.id, control.fallen, form.fate, as_damage=form.keep == "yes")
    return tracker_after(draft, battle).at(place)


@clicked
def leave_untold(draft: Draft, button: controls.LeaveUntold, click: Click) -> Reply:
    turns.skip_fate(draft, button.id, button.fallen)
    return notice(say("That fate is left untold."))


@clicked
def pick_shrug(draft: Draft, menu: controls.PickShrug, click: Click) -> Reply:
    id, version = map(int, click.picked[0].split(":"))
    return shrug_off(draft, id, version)
