"""A challenge in the story: that it began, and how it ended."""

from core.basics.words import msg
from core.challenges.events import ChallengeEnded, ChallengeLost, ChallengeStarted, ChallengeWon, ChallengeWonAtACost
from core.engine.record import Record
from core.story.passages import Deed, Passage, passage_of


@passage_of.register
def _told(event: ChallengeStarted | ChallengeWon | ChallengeWonAtACost | ChallengeLost, _: Record | None) -> Passage:
    return Deed("🎯", event.sentence())


@passage_of.register
def _ended(event: ChallengeEnded, _: Record | None) -> Passage:
    return Deed("🎯", msg("The challenge {name} ends, neither won nor lost.", name=event.name))
