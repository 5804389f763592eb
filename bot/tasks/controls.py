"""The controls on task cards.

`shown` says what a card showed: the task's version, a dot, and the stamps of its odds. 1.0.0 wrote only the version.
"""

from bot.chat.controls import Control, Typed
from bot.tasks import stakes_box


class RollTask(Control, name="roll"):
    task: int
    shown: str
    boost: str = ""  # on a menu, the pick says which


class RollShare(Control, name="share"):
    """Rolls the caller's share of a task for several."""

    batch: int
    shown: str
    boost: str = ""  # on 1.0.0's menu, the pick says which


class SpendOnShare(Control, name="my_share"):
    """Opens the caller's own menu of points to spend."""

    batch: int


class PointTo(Control, name="task_aid"):
    """A menu, whose pick is a + and then a competence or a piece of gear, if any."""

    task: int


class OpenShare(Control, name="own_share"):
    """Opens the caller's own share of a task for several."""

    batch: int


class RollForPlayer(Control, name="proxy"):
    """A menu, whose pick is a share's id."""

    shown: str


class SetLevel(Control, name="level"):
    task: int
    version: int
    level: int | None  # None approves the terms that were proposed


class ChangeTerms(Control, name="terms"):
    """The boxes of its form are the game's."""

    task: int
    version: int


class Decline(Control, name="decline"):
    """Closes a task, whether it is proposed or open."""

    task: int
    version: int


class ListTasks(Control, name="tasks"):
    page: int


class ShowTasks(Control, name="task_list"):
    """Like `ListTasks`, but as a new message."""


class OpenTask(Control, name="task_card"):
    """A menu, whose pick is a task's number."""


class Manage(Control, name="task_gm"):
    """Opens the GM's panel for the task with this number."""

    number: int


class PickShare(Control, name="pick_share"):
    """A menu, whose pick is the share to change."""


class ChangeShare(Control, name="share_terms"):
    task: int
    version: int


class RefuseAid(Control, name="refuse_aid"):
    task: int
    version: int


class PickRefusal(Control, name="pick_refusal"):
    """A menu, whose pick is a share's id, a dot and its version."""


class NewStakes(Typed):
    what: str = ""
    success: str = ""
    failure: str = ""
    seen_by: str = ""


class ChangeStakes(Control, name="stakes", form=NewStakes):
    task: int
    version: int


class SkillAndStakes(Typed):
    skill: str = ""
    stakes: str = ""  # in a game with skills, in place of the next two
    success: str = ""
    failure: str = ""

    def outcomes(self) -> tuple[str, str]:
        return stakes_box.read(self.stakes) if self.stakes else (self.success, self.failure)


class NewTask(SkillAndStakes):
    what: str = ""
    picked: str = ""  # ids, joined by commas
    named: str = ""  # in place of those, when the objects are too many for a menu
    level: str = ""


class SetTask(Control, name="set_task", form=NewTask):
    system: str = ""  # filled in on the form, since the campaign's game may change while that is open


class SetOpposedTest(Control, name="set_opposed"):
    """The last boxes of its form are the game's."""

    system: str


class Attempt(Typed):
    what: str = ""
    success: str = ""
    failure: str = ""
    aid: str = ""


class TrySomething(Control, name="attempt", form=Attempt):
    object: int
