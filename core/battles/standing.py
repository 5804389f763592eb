"""How a battle stands: its sides, its fallen, and whom it waits for."""

from collections.abc import Iterable
from typing import Literal

from core.basics.secrecy import TABLE, UNKNOWN, sees
from core.battles.records import Battle, Fighter
from core.engine.draft import Draft
from core.objects.finding import lead, player_of
from core.objects.records import Object

Side = Literal["players", "gm"]


def victor(draft: Draft, fallen: Fighter) -> int:
    """Who writes this fighter's fate."""
    obj = draft.all(Object).get(fallen.victor or 0)
    return player_of(draft, obj) if obj else draft.campaign.gm


def sides(draft: Draft, fighters: Iterable[Fighter]) -> set[Side]:
    return {side(draft, draft.get(Object, fighter.object)) for fighter in fighters}


def side(draft: Draft, obj: Object) -> Side:
    return "players" if lead(draft, obj) else "gm"


def has_enemies(draft: Draft, battle: Battle) -> bool:
    return "gm" in sides(draft, battle.fighters)


def is_decided(draft: Draft, battle: Battle) -> bool:
    return len(battle.standing) < 2 or (battle.two_sided and len(sides(draft, battle.standing)) < 2)


def battle_mover(draft: Draft, battle: Battle) -> Object | None:
    """The fighter that the tracker itself waits for. While an attack is being rolled, that roll waits instead."""
    if battle.over or battle.task or (not battle.reeling and is_decided(draft, battle)):
        return None
    return draft.all(Object).get(battle.reeling or battle.up or 0)


def winners(draft: Draft, battle: Battle) -> list[Fighter] | None:
    """Those left standing, once there was a fight and nobody is left to go on with it."""
    fought = battle.two_sided or len(battle.standing) < len(battle.fighters)
    settled = not (battle.task or battle.reeling) and is_decided(draft, battle)
    return battle.standing if fought and settled else None


def fighter_name(draft: Draft, battle: Battle, obj: Object, viewer: int = TABLE) -> str:
    """Hidden fighters are numbered. Whoever knows one gets its name as well."""
    fighter = battle.fighter(obj.id)
    if not obj.hidden or fighter is None:
        return obj.name_for(viewer)
    mask = fighter.mask or hidden_fighters(draft, battle).index(fighter) + 1
    unknown = UNKNOWN if mask == 1 else f"{UNKNOWN} {mask}"
    return f"{obj.name} ({unknown})" if sees(viewer, obj.audience) else unknown


def hidden_fighters(draft: Draft, battle: Battle) -> list[Fighter]:
    hidden = {obj.id for obj in draft.many(Object, [each.object for each in battle.fighters]) if obj.hidden}
    return [each for each in battle.fighters if each.object in hidden]
