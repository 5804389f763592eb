"""What the tracker's controls do."""

from bot.battles import controls
from bot.battles.forms import enemies_form, fate_form
from bot.battles.showing import tracker_after
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, clicked, submitted
from bot.chat.words import say
from bot.objects.clicks import shrug_off
from bot.tasks.showing import played
from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.battles import joining, moves, turns
from core.battles.records import Battle
from core.battles.views import enemies_view, fate_view
from core.engine.draft import Draft


@clicked
def attack(draft: Draft, menu: controls.Attack, click: Click) -> Reply:
    """The tracker turns into the roll, and a fresh one follows it, so it is always the last thing in the channel."""
    return played(draft, turns.attack(draft, menu.id, menu.version, int(click.picked[0]), menu.planned), Place.HERE)


@clicked
def pass_turn(draft: Draft, button: controls.PassTurn, click: Click) -> Reply:
    return tracker_after(draft, turns.pass_turn(draft, button.id, button.version)).at(Place.HERE)


@clicked
def add_party(draft: Draft, button: controls.AddParty, click: Click) -> Reply:
    moves.require_running(draft, button.id)
    return tracker_after(draft, joining.add_party(draft)).at(Place.HERE)


@clicked
def ask_enemies(draft: Draft, button: controls.AddEnemies, click: Click) -> Reply:
    draft.require_gm()
    return enemies_form(enemies_view(moves.require_running(draft, button.id)))


@submitted
def add_enemies(draft: Draft, control: controls.AddEnemies, form: controls.Enemies) -> Reply:
    draft.require_gm()
    place = _place_after_form(moves.require_running(draft, control.id), control.opened_at)
    count, strength = _whole(form.count), joining.Strength(_whole(form.hp), _whole(form.attack), _whole(form.defence))
    return tracker_after(draft, joining.add(draft, form.name, strength, 1 if count is None else count)).at(place)


@clicked
def end_battle(draft: Draft, button: controls.EndBattle, click: Click) -> Reply:
    moves.require_running(draft, button.id)
    return tracker_after(draft, moves.end(draft)).at(Place.HERE)


@clicked
def ask_fate(draft: Draft, button: controls.WriteFate, click: Click) -> Reply:
    return fate_form(fate_view(draft, *turns.fallen(draft, button.id, button.fallen)))


@clicked
def pick_fate(draft: Draft, menu: controls.PickFate, click: Click) -> Reply:
    return fate_form(fate_view(draft, *turns.fallen(draft, menu.id, int(click.picked[0]))))


@submitted
def write_fate(draft: Draft, control: controls.WriteFate, form: controls.Fate) -> Reply:
    place = _place_after_form(draft.get(Battle, control.id), control.opened_at)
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


def _place_after_form(battle: Battle, opened_at: int) -> Place:
    """If the battle has moved on, the tracker that opened the form may be a roll's card by now."""
    return Place.HERE if battle.version == opened_at else Place.NEW


def _whole(typed: str) -> int | None:
    number = text.number(typed)
    if number is None and text.tidy(typed):
        raise Refusal(msg("“{typed}” isn't a whole number. Type one, or leave the box empty.", typed=text.tidy(typed)))
    return number
