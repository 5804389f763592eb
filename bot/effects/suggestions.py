"""Autocomplete for effects."""

from functools import partial

from bot.chat.commands import Suggestions
from bot.chat.suggestions import among, as_they_are
from core.effects.finding import TAGS, campaign_effects
from core.engine.draft import Draft

EFFECT = among(lambda draft: as_they_are([effect.name for effect in campaign_effects(draft).values()]))


def _tags(field: str, draft: Draft) -> Suggestions:
    used = {getattr(effect, field) for effect in campaign_effects(draft).values()} | {*TAGS(draft, field)}
    return as_they_are(sorted(used - {""}))


WAY = among(partial(_tags, "way"))
SITUATION = among(partial(_tags, "situation"))
