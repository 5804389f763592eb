"""Numbered copies, such as Goblin 2, are made for one battle and leave play with it."""

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.battles.events import CopyDismissed, CopyKept
from core.battles.records import Battle
from core.engine.draft import Draft
from core.objects import leaving
from core.objects.records import Object


def due_to_leave(draft: Draft, battle: Battle) -> list[Object]:
    """One that has been given to a player, or holds points, has become more than a copy."""
    living = draft.all(Object)
    copies = (living[id] for id in battle.copies if id in living)
    return [obj for obj in copies if not (obj.controller or obj.karma or obj.fortune)]


def keep(draft: Draft, battle: Battle, ids: list[int]) -> Battle:
    draft.require_gm()
    kept = [obj for obj in due_to_leave(draft, battle) if obj.id in ids]
    if not kept:
        raise Refusal(msg("Nothing that you picked is due to leave with the battle."))
    for obj in kept:
        draft.tell(CopyKept(), obj)
    return draft.put(battle.but(copies=tuple(id for id in battle.copies if id not in ids)))


def dismiss(draft: Draft, battle: Battle) -> None:
    """Once the battle is stored as over."""
    losses = []
    for id in [obj.id for obj in due_to_leave(draft, battle)]:
        obj = draft.get(Object, id)
        draft.tell(CopyDismissed(), obj)
        losses += leaving.retire(draft, obj, "dismissed")
    leaving.agree(draft, msg("Numbered enemies leave play when the battle ends."), losses, msg("End battle"))
