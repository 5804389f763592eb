"""Autocomplete for battles."""

from bot.objects.suggestions import Objects
from core.basics.words import msg
from core.battles.records import Battle
from core.engine.draft import Draft
from core.objects.records import Object


def _fighting(draft: Draft, seen: list[Object]) -> list[Object]:
    fighters = {fighter.object for battle in draft.all(Battle).values() for fighter in battle.fighters}
    return [obj for obj in seen if obj.id in fighters]


FIGHTER = Objects(_fighting)
OBJECT_OR_ENEMY = Objects(new=lambda name: msg("New enemy: {name}", name=name))
