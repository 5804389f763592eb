"""Autocomplete for effects."""

from bot.chat.suggestions import among, as_they_are
from core.effects.finding import campaign_effects, tags

EFFECT = among(lambda draft: as_they_are([str(effect.label) for effect in campaign_effects(draft).values()]))
WAY = among(lambda draft: as_they_are(sorted({*tags(draft, "way")})))
SITUATION = among(lambda draft: as_they_are(sorted({*tags(draft, "situation")})))
