"""What the controls on the panels of ways do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.chat.showing import news
from bot.effects.controls import EffectBoxes
from bot.effects.forms import effect_form
from bot.ways import controls, forms
from bot.ways.showing import way_panel, ways_panel
from core.basics.words import msg
from core.effects.typed import effect_from
from core.engine.draft import Draft
from core.ways import moves
from core.ways.finding import Known
from core.ways.typed import first_effects, way_from


@clicked
def show(draft: Draft, control: controls.ShowWays, click: Click) -> Reply:
    return ways_panel(draft, 0)


@clicked
def turn_page(draft: Draft, control: controls.WaysPage, click: Click) -> Reply:
    return ways_panel(draft, control.page).at(Place.REFRESH)


@clicked
def open_way(draft: Draft, control: controls.OpenWay, click: Click) -> Reply:
    return way_panel(draft, int(click.picked[0])).at(Place.REFRESH)


@clicked
def ask_for_a_way(draft: Draft, control: controls.NewWay, click: Click) -> Reply:
    draft.require_gm()
    return forms.new_way()


@submitted
def add(draft: Draft, control: controls.NewWay, boxes: controls.WayBoxes) -> Reply:
    draft.require_gm()
    way = way_from(draft, boxes.name, boxes.skills, boxes.changes)
    return _shown(draft, moves.add(draft, way.but(effects=first_effects(boxes.benefit, boxes.complication))))


@clicked
def ask_for_changes(draft: Draft, control: controls.ChangeWay, click: Click) -> Reply:
    return forms.changed_way(moves.editable(draft, control.key).way, control)


@submitted
def change(draft: Draft, control: controls.ChangeWay, boxes: controls.WayBoxes) -> Reply:
    way = way_from(draft, boxes.name, boxes.skills, boxes.changes, moves.editable(draft, control.key).way)
    return _shown(draft, moves.change(draft, control.key, way))


@clicked
def ask_for_an_effect(draft: Draft, control: controls.AddWayEffect, click: Click) -> Reply:
    return effect_form(msg("An effect of {name}", name=moves.editable(draft, control.key).way.name), control)


@submitted
def add_effect(draft: Draft, control: controls.AddWayEffect, boxes: EffectBoxes) -> Reply:
    return _shown(draft, moves.add_effect(draft, control.key, effect_from(boxes)))


@clicked
def remove_effect(draft: Draft, control: controls.RemoveWayEffect, click: Click) -> Reply:
    return _shown(draft, moves.remove_effect(draft, control.key, click.picked[0]))


@clicked
def drop(draft: Draft, control: controls.DropWay, click: Click) -> Reply:
    moves.drop(draft, control.key)
    return news(draft)


@clicked
def offer_general(draft: Draft, control: controls.OfferGeneralWays, click: Click) -> Reply:
    moves.offer_general(draft, control.offered)
    return news(draft)


def _shown(draft: Draft, known: Known) -> Reply:
    return way_panel(draft, known.key).at(Place.REFRESH)
