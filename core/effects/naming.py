"""A situation that is named in a roll's terms."""

from typing import TypeVar

from core.basics import limits
from core.basics.hooks import Gather
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.games.shape import Terms
from core.games.situations import Situation, stacked
from core.games.tasc.terms import TascTerms

T = TypeVar("T", bound=Terms)

MEANT = Gather[[Draft, str], Situation]()  # what the caller means by a name, if it is more than a tag


def situated(draft: Draft, terms: T) -> T:
    """With the situation that their tag names."""
    if not (isinstance(terms, TascTerms) and terms.situation):
        return terms
    return terms.but(situations=within_limit(stacked(terms.situations, MEANT(draft, terms.situation))))


def within_limit(situations: tuple[Situation, ...]) -> tuple[Situation, ...]:
    if len(situations) > limits.SITUATIONS:
        raise Refusal(msg("One place holds at most {most} situations. Lift one first.", most=limits.SITUATIONS))
    return situations
