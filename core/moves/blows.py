"""What an attack or defence roll does in a battle: soak first, then a Fortune Token, then the hit."""

from typing import Any

from core.draft import Draft
from core.records import Battle, Bout, Object, Roll
from core.records.fact import Kind
from core.secrecy import TABLE
from core.sheet import Sheet
from core.systems.shape import Answer, Choice
from core.views.battles import fighter_name, winners
from core.views.scenes import sheet_of

SOAK_TARGET = 8


def announce(draft: Draft, kind: Kind, obj: Object, battle: Battle | None = None, **details: Any) -> None:
    """A battle is played before the whole table, so its facts are public and call a hidden fighter Unknown."""
    battle = battle or draft.current(Battle)
    name = fighter_name(draft, battle, obj) if battle else obj.name_for(TABLE)
    draft.tell(kind, object=None if obj.hidden else obj.id, name=name, **details)


def move_on(draft: Draft, battle: Battle) -> Battle:
    """Stores a battle whose turn may have passed. No new round begins once it is won."""
    was = draft.get(Battle, battle.id)
    return draft.put(battle if winners(draft, battle) is None else battle.but(round=was.round))


def stat_of(obj: Object, name: str) -> int:
    stat = Sheet(stats=obj.stats).stat(name)
    return stat.value if stat else 0


def resolve(draft: Draft, roll: Roll, bout: Bout) -> None:
    battle = _battle_of(draft, roll)
    fighter = battle.fighter(bout.target) if battle else None
    if battle is None or fighter is None:
        return
    target, by = draft.get(Object, bout.target), fighter_name(draft, battle, draft.get(Object, bout.attacker))
    if roll.result.success == bout.defending:
        announce(draft, "missed", target, other=by)
    elif not _soaks(draft, target):
        fighter = fighter.but(hp=max(0, fighter.hp - 1), victor=bout.attacker)
        battle = battle.with_fighter(fighter)
        announce(draft, "hit", target, other=by, total=fighter.hp)
        may_shrug = target.fortune and sheet_of(draft, target).offer_fortune
        if fighter.hp or may_shrug:
            draft.put(target.but(fresh_hits=target.fresh_hits + 1))
        if not fighter.hp and may_shrug:
            draft.put(battle.but(reeling=target.id, task=None))
            return
        if not fighter.hp:
            announce(draft, "at_mercy", target, other=by)
    move_on(draft, battle.advanced())


def habit(draft: Draft, roll: Roll, choice: Choice) -> Answer | None:
    """A fighter is asked how it attacks, or defends, only the first time."""
    battle = _battle_of(draft, roll) if choice.before else None
    fighter = battle.fighter(roll.object or 0) if battle else None
    key = fighter.habits.get(_habit_key(roll, choice)) if fighter else None
    return Answer((key,)) if key and choice.option(key) else None


def remember(draft: Draft, roll: Roll, choice: Choice, answer: Answer) -> None:
    battle = _battle_of(draft, roll) if choice.before else None
    if battle and (fighter := battle.fighter(roll.object or 0)):
        draft.put(battle.with_fighter(fighter.but(habits=fighter.habits | {_habit_key(roll, choice): answer.keys[0]})))


def _battle_of(draft: Draft, roll: Roll) -> Battle | None:
    """The battle that still waits for this roll."""
    battle = draft.all(Battle).get(roll.bout.battle) if roll.bout else None
    return battle if battle and battle.task == roll.task else None


def _habit_key(roll: Roll, choice: Choice) -> str:
    return f"{'defence' if roll.bout and roll.bout.defending else 'attack'} {choice.key}"


def _soaks(draft: Draft, target: Object) -> bool:
    if not draft.rules.soak:
        return False
    dice, endurance = draft.dice.pool(2, 6), max(-3, min(3, stat_of(target, "endurance")))
    total = sum(dice) + endurance
    working = f"{dice[0]} + {dice[1]} {endurance:+} endurance" if endurance else f"{dice[0]} + {dice[1]}"
    announce(draft, "soaked" if total >= SOAK_TARGET else "unsoaked", target, text=working, total=total)
    return total >= SOAK_TARGET
