"""The controls on the panels of ways."""

from bot.chat.controls import Control, Typed
from bot.effects.controls import EffectBoxes


class WayBoxes(Typed):
    name: str = ""
    skills: str = ""
    changes: str = ""
    benefit: str = ""
    complication: str = ""


class ShowWays(Control, name="ways"):
    pass


class WaysPage(Control, name="ways_page"):
    page: int = 0


class OpenWay(Control, name="way"):
    """A menu of keys."""


class NewWay(Control, name="way_new", form=WayBoxes):
    pass


class ChangeWay(Control, name="way_change", form=WayBoxes):
    key: int


class DropWay(Control, name="way_drop"):
    key: int


class AddWayEffect(Control, name="way_effect", form=EffectBoxes):
    key: int


class RemoveWayEffect(Control, name="way_uneffect"):
    """A menu of names."""

    key: int


class OfferGeneralWays(Control, name="ways_general"):
    offered: bool
