"""What fighters are called. A battle is played before the whole table, so a hidden one goes by a number."""

from core.basics.secrecy import sees
from core.basics.words import Words, msg
from core.battles.records import Alias, Battle, Fighter
from core.engine.draft import Draft
from core.objects.records import Object


def alias_of(draft: Draft, battle: Battle, obj: Object) -> Alias:
    if not obj.hidden:
        return Alias(name=obj.name)
    fighter = battle.fighter(obj.id)
    if fighter is None:
        return Alias(mask=1)
    return Alias(mask=fighter.mask or hidden_fighters(draft, battle).index(fighter) + 1)


def fighter_name(draft: Draft, battle: Battle, obj: Object, viewer: int) -> Words:
    """Whoever knows a hidden fighter gets its name as well as its mask."""
    alias = alias_of(draft, battle, obj)
    if alias.mask and sees(viewer, obj.audience):
        return msg("{name} ({alias})", name=obj.name, alias=alias.words)
    return alias.words


def next_mask(draft: Draft, battle: Battle) -> int:
    taken = [fighter.mask for fighter in battle.fighters]
    return max([len(hidden_fighters(draft, battle)), *taken]) + 1


def hidden_fighters(draft: Draft, battle: Battle) -> list[Fighter]:
    hidden = {obj.id for obj in draft.many(Object, [each.object for each in battle.fighters]) if obj.hidden}
    return [each for each in battle.fighters if each.object in hidden]
