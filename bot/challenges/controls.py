"""A challenge's buttons and menus."""

from bot.chat.controls import Control


class ShowChallenge(Control, name="challenge"):
    """Posts the tracker again."""


class TakeApproach(Control, name="approach"):
    """A menu. Each value is `place.stamp`: which approach, and which odds the menu showed for it."""

    id: int


class NextApproach(Control, name="approach_next"):
    """The same menu, on a roll's card."""

    id: int
    roll: int


class ChallengeEffects(Control, name="challenge_effects"):
    id: int
    page: int = 0


class GiveUp(Control, name="challenge_give_up"):
    id: int


class OfferChallenges(Control, name="challenge_list"):
    """Shows the GM their prepared challenges, and those that come with the bot."""


class StartChallenge(Control, name="challenge_start"):
    """A menu, whose pick is a challenge's name."""


class EndChallenge(Control, name="challenge_end"):
    id: int
