"""The controls of the book of situations. `aim` is the key of the place that the book was opened for."""

from bot.chat.controls import Control, Typed
from bot.effects.controls import EffectBoxes


class TurnBook(Control, name="sit_book"):
    aim: str
    page: int = 0


class ReadSituation(Control, name="sit_read"):
    aim: str
    entry: str = ""  # the menu picks it


class DropSituation(Control, name="sit_drop"):
    """A menu picks whichever of the entry and the place is left out."""

    aim: str
    entry: str = ""
    on: str = ""


class LiftSituation(Control, name="sit_lift"):
    aim: str
    lying: str = ""  # its mark, a space and its place. The menu picks it


class Heading(Typed):
    name: str = ""
    description: str = ""


class ChangeBoxes(Typed):
    skills: str = ""
    dice: str = "0"
    st: str = "0"
    ct: str = "0"
    needs: str = "0"


class NewSituation(Control, name="sit_new", form=Heading):
    aim: str = "scene"


class EditSituation(Control, name="sit_edit"):
    """One that is not in prep is copied there first."""

    aim: str
    entry: str


class Describe(Control, name="sit_describe", form=Heading):
    aim: str
    prep: int
    version: int


class WriteChange(Control, name="sit_change", form=ChangeBoxes):
    aim: str
    prep: int
    version: int
    place: int | None = None  # None adds one


class WriteEffect(Control, name="sit_effect", form=EffectBoxes):
    aim: str
    prep: int
    version: int
    place: int | None = None


class EditPart(Control, name="sit_part"):
    aim: str
    prep: int
    version: int


class RemovePart(Control, name="sit_cut"):
    aim: str
    prep: int
    version: int
