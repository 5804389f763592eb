"""Buttons and forms about objects."""

from bot.chat.controls import Control, Typed


class PlayAs(Control, name="use"):
    id: int


class Edit(Control, name="edit"):
    id: int


class SaveSheet(Control, name="edited"):
    """Its form's boxes vary with the game."""

    id: int
    fingerprint: int


class SaveCharacter(Control, name="save_character"):
    """Its form's boxes vary with the game and the template."""


class NewCreature(Control, name="new_creature"):
    pass


class KeepSheet(Control, name="keep_sheet"):
    """The library answers it."""

    id: int


class OpenSheet(Control, name="open_sheet"):
    id: int


class PickSheet(Control, name="pick_sheet"):
    pass


class EditOutfit(Control, name="edit_outfit"):
    id: int


class SaveOutfit(Control, name="save_outfit"):
    """Its form has an upload, and boxes that vary."""

    id: int
    fingerprint: int


class EditGmSheet(Control, name="edit_gm_sheet"):
    id: int


class TypedGmSheet(Typed):
    notes: str = ""
    hit_points: str = ""
    attack: str = ""
    defence: str = ""


class SaveGmSheet(Control, name="save_gm_sheet", form=TypedGmSheet):
    id: int
    fingerprint: int


class Split(Control, name="split"):
    """Its form has a box for the parts, and one for each kind of points that the object holds."""

    id: int
    version: int


class Disband(Control, name="disband"):
    """Its form has a box for each kind of points that the group holds."""

    id: int
    version: int
    roster: int


class OfferTokens(Control, name="offers"):
    wanted: bool


class ShareSheet(Control, name="share_sheet"):
    id: int


class SheetPage(Control, name="sheet"):
    id: int
    public: bool
    page: int


class ObjectsPage(Control, name="objects"):
    departed: bool
    page: int


class PointsPage(Control, name="purse"):
    purse: str
    page: int


class DamagePage(Control, name="damage"):
    id: int
    page: int


class Shrug(Control, name="shrug"):
    id: int
    version: int


class Picked(Typed):
    """An object, by its id from a menu or by a name from a box."""

    object: str = ""
    named: str = ""


class TypedModifier(Picked):
    value: str = ""
    reason: str = ""
    lasts: str = ""


class GmModifier(Control, name="gm_modifier", form=TypedModifier):
    pass


class TypedPoints(Picked):
    purse: str = ""
    amount: str = ""
    reason: str = ""


class GmPoints(Control, name="gm_points", form=TypedPoints):
    pass


class TypedDamage(Picked):
    note: str = ""


class GmDamage(Control, name="gm_damage", form=TypedDamage):
    pass


class AddDamage(Control, name="note_damage", form=TypedDamage):
    id: int


class GmHeal(Control, name="gm_heal"):
    """It opens the list of damage notes, modifiers and bars."""


class BurdensPage(Control, name="burdens"):
    page: int


class Lift(Control, name="lift"):
    pass
