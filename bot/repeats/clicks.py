"""What the controls for saved and recent rolls do."""

from collections.abc import Mapping
from dataclasses import replace

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.chat.showing import news
from bot.repeats import forms
from bot.repeats.controls import ListSaved, Naming, NewRoll, RemoveSaved, RenameSaved, Repeat, RollSaved, SaveRoll
from bot.repeats.showing import saved_panel
from bot.tasks.showing import played
from core.engine.draft import Draft
from core.repeats import moves
from core.repeats.finding import owner_of, played_by_caller, saved_roll
from core.repeats.terms import typed_terms
from core.repeats.views import new_roll_view


@clicked
def repeat(draft: Draft, control: Repeat, click: Click) -> Reply:
    return played(draft, moves.repeat(draft, control.roll))


@clicked
def roll_saved(draft: Draft, control: RollSaved, click: Click) -> Reply:
    return played(draft, moves.roll_saved(draft, played_by_caller(draft, control.object), control.key))


@clicked
def ask_for_a_name(draft: Draft, control: SaveRoll, click: Click) -> Reply:
    roll = moves.repeatable(draft, control.roll)
    return forms.saving(owner_of(draft, roll).name, roll.stakes.what, control)


@submitted
def save_roll(draft: Draft, control: SaveRoll, naming: Naming) -> Reply:
    moves.save_roll(draft, control.roll, naming.what)
    return news(draft)


@clicked
def list_saved(draft: Draft, control: ListSaved, click: Click) -> Reply:
    return saved_panel(draft, control.object)


@clicked
def ask_for_a_new_name(draft: Draft, control: RenameSaved, click: Click) -> Reply:
    saved = saved_roll(draft, played_by_caller(draft, control.object), int(click.picked[0]))
    return forms.renaming(saved.what, replace(control, key=saved.key))


@submitted
def rename(draft: Draft, control: RenameSaved, naming: Naming) -> Reply:
    moves.rename(draft, played_by_caller(draft, control.object), control.key, naming.what)
    return saved_panel(draft, control.object).at(Place.REFRESH)


@clicked
def remove(draft: Draft, control: RemoveSaved, click: Click) -> Reply:
    moves.remove(draft, played_by_caller(draft, control.object), int(click.picked[0]))
    return saved_panel(draft, control.object).at(Place.REFRESH)


@clicked
def ask_for_terms(draft: Draft, control: NewRoll, click: Click) -> Reply:
    system = click.picked[0]
    view = new_roll_view(draft, played_by_caller(draft, control.object), system)
    return forms.new_roll(view, replace(control, system=system))


@submitted
def new_roll(draft: Draft, control: NewRoll, typed: Mapping[str, str]) -> Reply:
    obj, what = played_by_caller(draft, control.object), typed.get("what", "")
    terms = typed_terms(draft, obj, control.system, typed)
    if not control.save:
        return played(draft, moves.roll_new(draft, obj, terms, what))
    moves.save(draft, obj, terms, what)
    return saved_panel(draft, obj.id).at(Place.REFRESH)
