"""A battle's buttons, menus and forms. An `id` is a battle's."""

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
    creature: str = ""
    name: str = ""
    count: str = ""
    hp: str = ""
    attack: str = ""
    defence: str = ""
    terms: str = ""  # in place of both


class AddEnemies(Control, name="enemies", form=Enemies):
    id: int
    opened_at: int = 0  # the battle's version when the form was opened
    offering: bool = False  # the GM's own creatures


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


class Stunt(Typed):
    what: str = ""
    target: str = ""
    aid: str = ""


class TryStunt(Control, name="stunt", form=Stunt):
    id: int
    version: int


class ChooseAid(Control, name="battle_aid"):
    """A menu. Each value is `+` and a competence or piece of gear, or `+` alone for none."""

    id: int
    version: int


class StartBattle(Control, name="battle_start"):
    pass


class ShowBattle(Control, name="battle_show"):
    id: int


class RunBattle(Control, name="battle_gm"):
    """Opens the GM's panel."""

    id: int


class AdjustTurn(Control, name="battle_level"):
    """A menu of the game's levels, and `usual`."""

    id: int
    version: int


class PickFighter(Control, name="battle_fighters"):
    id: int


class FighterChange(Typed):
    hp: str = ""
    stays: str = "yes"


class ChangeFighter(Control, name="battle_fighter", form=FighterChange):
    id: int
    fighter: int
    hp: int  # as the form showed them, so that a box left alone changes nothing


class KeepCopies(Control, name="battle_keep"):
    id: int


class FightBoxes(Typed):
    name: str = ""
    picked: str = ""
    enemies: str = ""
    notes: str = ""


class WriteFight(Control, name="prep_fight", form=FightBoxes):
    """Its id is an item's in prep. With none, it is a new one."""

    id: int = 0
    version: int = 0
