"""The editor's controls. An `id` is the prepared challenge's, and `approach` and `effect` are keys from `finding`."""

from bot.chat.controls import Control
from bot.effects.controls import EffectBoxes


class OfferStarts(Control, name="editor"):
    """What a new draft can start from."""


class WriteChallenge(Control, name="editor_challenge"):
    """With no id, a new one."""

    id: int = 0


class CopyChallenge(Control, name="editor_copy"):
    """A menu, whose pick is a source's key."""


class ReadFile(Control, name="editor_file"):
    pass


class OpenSpot(Control, name="editor_open"):
    id: int
    approach: str = ""


class PickSpot(Control, name="editor_parts"):
    """A menu, whose pick is `approach.effect`."""

    id: int


class PickDraft(Control, name="editor_drafts"):
    """A menu, whose pick is an id."""


class WriteEndings(Control, name="editor_endings"):
    id: int


class WriteApproach(Control, name="editor_approach"):
    """With no approach, a new one."""

    id: int
    approach: str = ""


class WriteNumbers(Control, name="editor_numbers"):
    id: int
    approach: str


class WriteEffect(Control, name="editor_effect", form=EffectBoxes):
    """With no effect, a new one."""

    id: int
    approach: str = ""
    effect: str = ""


class WriteReach(Control, name="editor_reach"):
    id: int
    approach: str
    effect: str


class PickSituation(Control, name="editor_situation"):
    """A menu. Its pick is `+` and a key in the book, `-` and the mark of one to remove, or `>` and a count to skip."""

    id: int
    approach: str = ""


class MoveSpot(Control, name="editor_move"):
    """A menu, whose pick is the new place."""

    id: int
    approach: str = ""
    effect: str = ""


class RemoveSpot(Control, name="editor_remove"):
    id: int
    approach: str = ""
    effect: str = ""


class Download(Control, name="editor_download"):
    id: int


class WorkOutRates(Control, name="editor_rates"):
    id: int


class BeginTrial(Control, name="trial"):
    id: int


class TrialStep(Control, name="trial_step"):
    """The menu of moves, whose pick is `place.st.ct`; the menu of offers; or the button that ends the spending."""

    id: int
    stamp: str
    trial: str
    step: str
