"""Writing a situation by forms."""

from bot.chat.card import Card, Form, Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.effects.controls import EffectBoxes
from bot.effects.forms import effect_form
from bot.situations import forms, showing
from bot.situations.controls import (
    ChangeBoxes,
    Describe,
    EditPart,
    EditSituation,
    Heading,
    NewSituation,
    RemovePart,
    WriteChange,
    WriteEffect,
)
from core.basics.words import msg
from core.effects.finding import meant_skill
from core.effects.typed import effect_from
from core.engine.draft import Draft
from core.games.effects import Effect
from core.games.situations import Shift
from core.languages import speaking
from core.prep.records import Prep
from core.situations import writing
from core.situations.book import entry_at


@clicked
def open_new(draft: Draft, control: NewSituation, click: Click) -> Reply:
    draft.require_gm()
    return forms.heading_form(control)


@submitted
def begin(draft: Draft, control: NewSituation, form: Heading) -> Reply:
    return _editing(draft, writing.begin(draft, form.name, form.description), control.aim)


@clicked
def edit(draft: Draft, control: EditSituation, click: Click) -> Reply:
    draft.require_gm()
    entry = entry_at(draft, control.entry)
    return _editing(draft, entry.prep or writing.keep(draft, entry.situation), control.aim)


@clicked
def open_heading(draft: Draft, control: Describe, click: Click) -> Reply:
    _, piece = writing.held(draft, control.prep, control.version)
    with speaking(draft.language):  # what its boxes hold will be stored
        return forms.heading_form(control, piece)


@submitted
def describe(draft: Draft, control: Describe, form: Heading) -> Reply:
    prep = writing.describe(draft, control.prep, control.version, form.name, form.description)
    return _editing(draft, prep, control.aim)


@clicked
def open_new_change(draft: Draft, control: WriteChange, click: Click) -> Reply:
    _, piece = writing.held(draft, control.prep, control.version)
    writing.require_room_for_a_change(piece)
    return forms.change_form(control)


@submitted
def write_change(draft: Draft, control: WriteChange, form: ChangeBoxes) -> Reply:
    shift = Shift(*(int(picked or 0) for picked in (form.dice, form.st, form.ct, form.needs)))
    change = writing.typed_change(draft, form.skills, shift)
    return _editing(draft, writing.set_change(draft, control.prep, control.version, control.place, change), control.aim)


@clicked
def open_new_effect(draft: Draft, control: WriteEffect, click: Click) -> Reply:
    _, piece = writing.held(draft, control.prep, control.version)
    writing.require_room_for_an_effect(piece)
    return _effect_form(control)


@submitted
def write_effect(draft: Draft, control: WriteEffect, form: EffectBoxes) -> Reply:
    _, piece = writing.held(draft, control.prep, control.version)
    effect = effect_from(form, None if control.place is None else piece.effects[control.place])
    effect = effect.but(skill=meant_skill(draft, effect.skill))
    return _editing(draft, writing.set_effect(draft, control.prep, control.version, control.place, effect), control.aim)


@clicked
def open_part(draft: Draft, control: EditPart, click: Click) -> Reply:
    _, piece = writing.held(draft, control.prep, control.version)
    kind, place = _part(click)
    where = control.aim, control.prep, control.version, place
    with speaking(draft.language):
        if kind == "change":
            return forms.change_form(WriteChange(*where), piece.changes[place])
        label = list(piece.stock().values())[place].label
        return _effect_form(WriteEffect(*where), piece.effects[place].but(name=str(label)))


@clicked
def remove_part(draft: Draft, control: RemovePart, click: Click) -> Reply:
    kind, place = _part(click)
    remove = writing.set_change if kind == "change" else writing.set_effect
    return _editing(draft, remove(draft, control.prep, control.version, place, None), control.aim)


def _part(click: Click) -> tuple[str, int]:
    kind, _, place = click.picked[0].partition(" ")
    return kind, int(place)


def _effect_form(control: WriteEffect, old: Effect | None = None) -> Form:
    return effect_form(msg("Something that points can buy"), control, old)


def _editing(draft: Draft, prep: Prep, aim: str) -> Card:
    return showing.editing(draft, prep.id, aim).at(Place.REFRESH)
