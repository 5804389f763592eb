"""A challenge's buttons and menus."""

from bot.chat.controls import Control


class ShowChallenge(Control, name="challenge"):
    """Posts the tracker again."""


class TakeApproach(Control, name="approach"):
    """A menu. Each value is `place.stamp`: which approach, and which odds the menu showed for it."""

    id: int
