"""How a battle stands: its sides, its fallen, and whom it waits for."""

from collections.abc import Iterable
from typing import Literal

from core.draft import Draft
from core.records import Battle, Fighter, Object
from core.views.objects import lead, player_of

Side = Literal["players", "gm"]


def victor(draft: Draft, fallen: Fighter) -> int:
    """Who writes this fighter's fate."""
    obj = draft.all(Object).get(fallen.victor or 0)
    return player_of(draft, obj) if obj else draft.campaign.gm


def at_mercy(battle: Battle) -> list[Fighter]:
    return [each for each in battle.fighters if not each.hp and not each.fate and each.object != battle.reeling]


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
