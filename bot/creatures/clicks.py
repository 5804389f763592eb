"""Creatures and characters in /prep: adding, editing, and bringing one into play."""

from collections.abc import Iterator, Mapping

import bot.creatures.cards  # noqa: F401
from bot.chat.card import Button, Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.creatures import forms
from bot.creatures.controls import EquipPrepared, PrepareCreature, SavePreparedSheet
from bot.objects.showing import introduction
from bot.prep.kinds import ADDERS, ITEM_BUTTONS, Adder, editor, play_now
from bot.prep.showing import item_card
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects.making import new_name
from core.prep import sheet_edits, sheets
from core.prep.moves import being_edited, held
from core.prep.records import Prep
from core.prep.sheets import Creature, SheetPiece


@ADDERS.add
def _adder(draft: Draft) -> Iterator[Adder]:
    detail = msg("An enemy or an extra, to use as often as you like")
    yield Adder(Creature.KIND, msg("Creature"), detail, lambda _: forms.new_creature())


@ITEM_BUTTONS.add
def _buttons(draft: Draft, prep: Prep) -> Iterator[Button]:
    if isinstance(prep.piece, SheetPiece):
        yield Button(msg("Fighting and gear"), EquipPrepared(prep.id, prep.version))


@play_now.register
def _bring(sheet: SheetPiece, draft: Draft) -> Reply:
    """It is the GM's, who can give it to a player."""
    return introduction(draft, sheets.bring(draft, sheet, new_name(draft, sheet.name)))


@editor.register
def _editor(sheet: SheetPiece, draft: Draft, prep: Prep) -> Reply:
    return forms.edit(sheet_edits.edit_view(draft, prep))


@submitted
def add_creature(draft: Draft, form: PrepareCreature, boxes: Mapping[str, str]) -> Reply:
    return item_card(draft, sheet_edits.add_creature(draft, boxes).id).at(Place.REFRESH)


@submitted
def save_sheet(draft: Draft, form: SavePreparedSheet, boxes: Mapping[str, str]) -> Reply:
    sheet_edits.edit(draft, being_edited(draft, form.id, form.version), boxes)
    return item_card(draft, form.id).at(Place.REFRESH)


@clicked
def open_equipment(draft: Draft, button: EquipPrepared, click: Click) -> Reply:
    return forms.equip(sheet_edits.edit_view(draft, held(draft, button.id)))


@submitted
def save_equipment(draft: Draft, form: EquipPrepared, boxes: Mapping[str, str]) -> Reply:
    sheet_edits.equip(draft, being_edited(draft, form.id, form.version), boxes)
    return item_card(draft, form.id).at(Place.REFRESH)
