"""How a battle stands: its sides, its fallen, and whom it waits for."""

from collections.abc import Iterable
from typing import Literal

from core.basics.translations import means
from core.basics.words import msg
from core.battles.records import Battle, Fighter
from core.engine.draft import Draft
from core.games.sheet import Sheet
from core.objects.players import lead, player_of
from core.objects.records import Object

Side = Literal["players", "gm"]

STATS = {"endurance": msg("Endurance"), "initiative": msg("Initiative")}  # that a battle looks for on a sheet


def victor(draft: Draft, fallen: Fighter) -> int:
    """Who writes this fighter's fate."""
    obj = draft.all(Object).get(fallen.victor) if fallen.victor else None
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
    mover = battle.reeling or battle.up
    return draft.all(Object).get(mover) if mover else None


def winners(draft: Draft, battle: Battle) -> list[Fighter] | None:
    """Those left standing, once there was a fight and nobody is left to go on with it."""
    if battle.outcome:
        return battle.standing if battle.outcome.decided else None
    fought = battle.fighters and (battle.two_sided or len(battle.standing) < len(battle.fighters))
    settled = not (battle.task or battle.reeling) and is_decided(draft, battle)
    return battle.standing if fought and settled else None


def move_on(draft: Draft, battle: Battle) -> Battle:
    """Stores a battle whose turn may have passed. No new round begins once it is won."""
    was = draft.get(Battle, battle.id)
    return draft.put(battle if winners(draft, battle) is None else battle.but(round=was.round))


def with_sides(draft: Draft, battle: Battle) -> Battle:
    """Once both sides have someone standing, it is the players against the GM."""
    return battle.but(two_sided=battle.two_sided or len(sides(draft, battle.standing)) == 2)


def stat_of(obj: Object, which: str) -> int:
    """Under its name in any language."""
    name = STATS[which].template
    stat = Sheet(stats=obj.stats).stat(name) or next((each for each in obj.stats if means(each.name, name)), None)
    return stat.value if stat else 0
