"""The list of effects."""

from core.effects.finding import PASSING, campaign_effects
from core.engine.draft import Draft
from core.games.effects import Effect


def effects_on_offer(draft: Draft) -> tuple[Effect, ...]:
    """What SP buy and then what CP buy, the most particular first. Everyone sees the same."""
    effects = [*PASSING(draft), *campaign_effects(draft).values()]
    return tuple(sorted(effects, key=lambda effect: effect.points == "cp"))
