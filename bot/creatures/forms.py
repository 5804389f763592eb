"""The forms that write a prepared creature or character. They borrow their boxes from those of a sheet in play."""

from dataclasses import replace

from bot.chat.card import Field, Form
from bot.chat.words import size
from bot.creatures.controls import EquipPrepared, PrepareCreature, SavePreparedSheet
from bot.objects import sheet_forms as in_play
from core.basics import limits
from core.basics.words import msg
from core.objects.records import LONGEST_EMOJI
from core.prep.sheet_edits import SheetEdit
from core.prep.sheets import Creature


def new_creature() -> Form:
    return replace(in_play.creature(), title=msg("Prepare a creature"), action=PrepareCreature())


def edit(view: SheetEdit) -> Form:
    """A part too long for its box is left out, and so left alone."""
    name = in_play.NEW_NAME._replace(default=view.sheet.label, longest=limits.NAME + LONGEST_EMOJI + 1)
    parts = [in_play.big_box("description", msg("Description"), view.sheet.description)]
    parts += in_play.stat_fields(view.stats)
    fields = [name, *(part for part in parts if size(part.default) <= in_play.BOX)]
    return Form(msg("Edit {name}", name=view.sheet.name), SavePreparedSheet(view.id, view.version), fields)


def equip(view: SheetEdit) -> Form:
    sheet = view.sheet
    fields: list[Field] = [
        in_play.hit_points_field(sheet.hit_points),
        *in_play.level_fields(*view.levels, view.level_name, msg("Its stats decide, or the usual")),
        in_play.gear_field("\n".join(sheet.gear)),
        in_play.seen_field(sheet.hidden)
        if isinstance(sheet, Creature)
        else in_play.competences_field("\n".join(sheet.competences)),
    ]
    return Form(msg("{name}: fighting and gear", name=sheet.name), EquipPrepared(view.id, view.version), fields)
