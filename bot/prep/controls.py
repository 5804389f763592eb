"""The controls of /prep. An `id` is an item's."""

from bot.chat.controls import Control, Typed
from bot.tasks.controls import SkillAndStakes


class OpenPrep(Control, name="prep"):
    """The list, in place of the card that was clicked."""

    page: int = 0


class LeavePrep(Control, name="prep_back"):
    """Handled in `bot.play`."""


class PlayedNotes(Control, name="prep_played"):
    page: int = 0


class OpenItem(Control, name="prep_item"):
    id: int


class PickItem(Control, name="prep_items"):
    """A menu, whose pick is an item's id."""


class AddToPrep(Control, name="prep_add"):
    """A menu, whose pick is an adder's key."""


class PlayPrep(Control, name="prep_play"):
    id: int
    version: int


class EditPrep(Control, name="prep_edit"):
    id: int


class RemovePrep(Control, name="prep_remove"):
    id: int
    version: int


class MovePrep(Control, name="prep_move"):
    """A menu, whose pick is the id of the item to follow, or 0 for the top."""

    id: int


class Noted(Typed):
    notes: str = ""


class EditNotes(Control, name="prep_notes", form=Noted):
    id: int
    version: int


class TaskBoxes(SkillAndStakes):
    what: str = ""
    who: str = ""
    level: str = ""


class WriteTask(Control, name="prep_task", form=TaskBoxes):
    """With no id, a new one."""

    system: str = ""  # filled in on the form, since the campaign's game may change while that is open
    id: int = 0
    version: int = 0


class WriteTerms(Control, name="prep_terms"):
    """The boxes of its form are the game's."""

    id: int
    version: int


class TaskOptions(Typed):
    seen_by: str = ""
    game: str = ""
    against: str = ""


class WriteOptions(Control, name="prep_options", form=TaskOptions):
    id: int
    version: int


class TextBoxes(Typed):
    name: str = ""
    text: str = ""
    notes: str = ""


class WriteHandout(Control, name="prep_handout", form=TextBoxes):
    id: int = 0
    version: int = 0


class WriteChapter(Control, name="prep_chapter", form=TextBoxes):
    id: int = 0
    version: int = 0
