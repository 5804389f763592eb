"""Whom a battle calls on in public."""

from typing import NamedTuple

from core.battles.records import Battle
from core.battles.standing import battle_mover, winners
from core.engine.draft import Draft
from core.objects.players import player_of
from core.objects.records import Object


class Call(NamedTuple):
    person: int
    to: str
    fighter: int | None = None
    round: int = 0


def named_for(draft: Draft, object_id: int | None) -> int:
    """Whom the table is told to wait for. Naming a hidden fighter's player would say who it is."""
    obj = draft.all(Object).get(object_id) if object_id else None
    return player_of(draft, obj) if obj and not obj.hidden else draft.campaign.gm


def newly_called(draft: Draft, battle: Battle) -> list[int]:
    """The people who have something to do that they didn't have before this move."""
    before, _ = draft.changes.get((Battle, battle.id), (battle, battle))
    earlier = _calls(draft, before) if isinstance(before, Battle) else []
    return [call.person for call in _calls(draft, battle) if call not in earlier]


def _calls(draft: Draft, battle: Battle) -> list[Call]:
    calls = [Call(named_for(draft, each.victor), "write a fate", each.object) for each in battle.at_mercy]
    mover = battle_mover(draft, battle)
    if mover and (battle.turn or battle.two_sided):  # until then, the GM is still setting it up
        calls.append(Call(named_for(draft, mover.id), "shrug" if battle.reeling else "attack", mover.id, battle.round))
    if not battle.over and winners(draft, battle) is not None:
        calls.append(Call(draft.campaign.gm, "end it"))
    return calls
