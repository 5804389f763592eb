"""Autocomplete for challenges."""

from bot.chat.commands import Suggestions
from bot.chat.suggestions import among, as_they_are
from core.challenges.files import shipped
from core.challenges.records import Challenge
from core.engine.draft import Draft


def _approaches(draft: Draft) -> Suggestions:
    challenge = draft.current(Challenge)
    return as_they_are([approach.name for approach in challenge.plan.approaches]) if challenge else []


APPROACH = among(_approaches)
SHIPPED = among(lambda _: as_they_are([plan.name for plan in shipped()]))
