"""The controls for saved and recent rolls."""

from bot.chat.controls import Control, Typed


class Naming(Typed):
    what: str = ""


class Repeat(Control, name="repeat"):
    roll: int


class SaveRoll(Control, name="save_roll", form=Naming):
    roll: int


class RollSaved(Control, name="roll_saved"):
    object: int
    key: int


class ListSaved(Control, name="saved_rolls"):
    object: int


class RenameSaved(Control, name="rename_saved", form=Naming):
    object: int
    key: int = 0  # the menu picks it


class RemoveSaved(Control, name="remove_saved"):
    object: int


class NewRoll(Control, name="new_roll"):
    """Its form has the game's own boxes."""

    object: int
    save: bool  # for later, in place of rolling it now
    system: str = ""  # the menu picks it
