"""The controls on a roll's card."""

from bot.chat.controls import Control, Typed


class Choose(Control, name="choose"):
    """Its form, if it has one, holds whatever the picked options ask for."""

    roll: int
    version: int
    keys: str  # joined by commas. A menu's picks come with the click, so it has its place on the card here


class Reveal(Control, name="reveal"):
    roll: int


class Injury(Typed):
    note: str = ""


class Hurt(Control, name="hurt", form=Injury):
    roll: int


class Settle(Control, name="settle"):
    kind: str  # of record: a roll or a task
    id: int
    version: int


class Again(Control, name="again", anywhere=True):
    terms: str  # packed
    private: bool


class Alone(Control, name="alone", anywhere=True):
    """A choice in a roll outside any campaign. Nothing is stored there, so it carries the whole roll."""

    account: int
    terms: str  # packed
    faces: str  # thrown so far, joined by dots
    key: str
