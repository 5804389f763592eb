"""The controls on task cards.

`shown` says what a card showed: the task's version, a dot, and the stamps of its odds. 1.0.0 wrote only the version.
"""

from bot.chat.controls import Control


class RollTask(Control, name="roll"):
    task: int
    shown: str
    boost: str = ""  # on a menu, the pick says which


class RollShare(Control, name="share"):
    """Rolls the caller's share of a task for everyone."""

    batch: int
    shown: str
    boost: str = ""  # on 1.0.0's menu, the pick says which


class OpenShare(Control, name="my_share"):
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
    task: int
    version: int


class ListTasks(Control, name="tasks"):
    page: int
