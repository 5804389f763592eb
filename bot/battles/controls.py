"""The tracker's buttons, menus and forms. An `id` is a battle's."""

from bot.chat.controls import Control, Typed


class Attack(Control, name="attack"):
    """A menu of targets. A planned attack waits as a task, so that karma can be spent on it."""

    id: int
    version: int
    planned: bool


class PassTurn(Control, name="pass"):
    id: int
    version: int


class AddParty(Control, name="party"):
    id: int


class Enemies(Typed):
    name: str = ""
    count: str = ""
    hp: str = ""
    attack: str = ""
    defence: str = ""


class AddEnemies(Control, name="enemies", form=Enemies):
    id: int
    opened_at: int = 0  # the battle's version when the form was opened


class EndBattle(Control, name="peace"):
    id: int


class Fate(Typed):
    fate: str = ""
    keep: str = "no"


class WriteFate(Control, name="fate", form=Fate):
    id: int
    fallen: int
    opened_at: int = 0  # the battle's version when the form was opened


class PickFate(Control, name="fates"):
    """A menu of the fallen, when there are too many for buttons."""

    id: int


class LeaveUntold(Control, name="untold"):
    id: int
    fallen: int


class PickShrug(Control, name="shrugs"):
    """A menu of those who can shrug off a hit. Each value is `object:version`."""
