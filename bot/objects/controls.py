"""Buttons and forms about objects."""

from bot.chat.controls import Control, Typed


class PlayAs(Control, name="use"):
    id: int


class Edit(Control, name="edit"):
    id: int


class TypedSheet(Typed):
    """A part that was too long for its box comes back as None."""

    name: str
    descriptions: str | None = None
    stats: str | None = None


class SaveSheet(Control, name="edited", form=TypedSheet):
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
