"""Autocomplete for challenges."""

from bot.chat.commands import Suggestions
from bot.chat.suggestions import among, as_they_are
from core.challenges.pieces import on_offer
from core.challenges.records import Challenge
from core.engine.draft import Draft


def _approaches(draft: Draft) -> Suggestions:
    challenge = draft.current(Challenge)
    return as_they_are([approach.name for approach in challenge.plan.approaches]) if challenge else []


def _open_approaches(draft: Draft) -> Suggestions:
    challenge = draft.current(Challenge)
    if challenge is None:
        return []
    return as_they_are([challenge.plan.approaches[place].name for place in challenge.standing.open(challenge.plan)])


APPROACH = among(_approaches)
CHALLENGE = among(lambda draft: as_they_are([plan.name for plan in on_offer(draft)]))
OPEN_APPROACH = among(_open_approaches)
