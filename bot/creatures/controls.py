"""The controls of prepared creatures and characters."""

from bot.chat.controls import Control


class PrepareCreature(Control, name="prep_creature"):
    pass


class SavePreparedSheet(Control, name="prep_sheet"):
    id: int
    version: int


class EquipPrepared(Control, name="prep_equip"):
    id: int
    version: int
