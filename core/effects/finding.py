"""The effects that a table has."""

from core.basics.hooks import Gather
from core.effects.records import HouseEffect
from core.engine.draft import Draft
from core.games.effects import GENERAL, Effect

PASSING = Gather[[Draft], Effect]()  # those that come and go with a situation, which each names
TAGS = Gather[[Draft, str], str]()  # the ways, or the situations, that are in play


def campaign_effects(draft: Draft) -> dict[str, Effect]:
    """The GM's, then the general list."""
    house = {f"h{id}": record.effect for id, record in sorted(draft.all(HouseEffect).items())}
    return house | {key: effect for key, effect in GENERAL.items() if key not in draft.campaign.dropped_effects}
