"""What players do in a battle: attack, shrug off, and write the fate of the fallen."""

from core.basics import text
from core.basics.refusal import Refusal
from core.battles.attacks import Bout, announce, move_on
from core.battles.events import AtMercy, FateWritten, HitShrugged, TurnPassed
from core.battles.records import Battle, Fighter
from core.battles.standing import battle_mover, fighter_name, side, victor
from core.engine.draft import Draft
from core.engine.stale import Stale, require_version
from core.games import usual_terms
from core.objects import damage, points
from core.objects import finding as objects
from core.objects.events import Shrugged
from core.objects.records import Object
from core.rolls.records import Roll, Stakes
from core.tasks import moves as tasks
from core.tasks.events import TaskSet
from core.tasks.records import Task


def attack(draft: Draft, battle_id: int, version: int, target_id: int, planned: bool = False) -> Roll | Task:
    """An ordinary attack is rolled at once. A planned one, or a defence, waits as a task."""
    battle, attacker = _turn(draft, battle_id, version)
    mine, theirs = battle.fighter(attacker.id), battle.fighter(target_id)
    if battle.reeling or mine is None or theirs is None or not theirs.hp or theirs is mine:
        raise Stale(battle)
    target = draft.get(Object, target_id)
    # Against the GM's objects the player rolls both attack and defence. Between equals, the aggressor rolls.
    defending = side(draft, attacker) == "gm" and side(draft, target) == "players"
    roller, level = (target, mine.defence) if defending else (attacker, theirs.attack)
    foe = fighter_name(draft, battle, attacker if defending else target)
    what = f"Defend against {foe}" if defending else f"Attack {foe}"
    task = tasks.file(
        draft,
        roller,
        stakes=Stakes(what=what),
        terms=usual_terms(battle.system).at_level(level).under(draft.rules),
        context=Bout(battle=battle.id, attacker=attacker.id, target=target.id, defending=defending),
    )
    battle = battle.with_fighter(mine.but(habits={})) if planned else battle
    draft.put(battle.but(turn=attacker.id, task=task.id))
    if defending or planned:
        draft.tell(TaskSet(what=what), roller)
        return task
    return tasks.roll(draft, task)


def pass_turn(draft: Draft, battle_id: int, version: int) -> Battle:
    """Gives up the turn or, for a reeling fighter, the chance to shrug off its last hit."""
    battle, mover = _turn(draft, battle_id, version)
    if battle.reeling and (fallen := battle.fighter(mover.id)):
        draft.put(mover.but(fresh_hits=0))
        announce(
            draft, AtMercy(victor=fighter_name(draft, battle, draft.get(Object, fallen.victor or mover.id))), mover
        )
    else:
        draft.tell(TurnPassed())
    return move_on(draft, battle.but(reeling=None).advanced())


def shruggable_hit(draft: Draft, obj: Object) -> Fighter | None:
    battle = draft.current(Battle)
    fighter = battle.fighter(obj.id) if battle and obj.fortune and obj.fresh_hits else None
    return fighter if battle and fighter and (fighter.hp or battle.reeling == obj.id) else None


def shruggable_note(obj: Object) -> int | None:
    """The place of the latest note taken since its last roll."""
    fresh = [place for place, note in enumerate(obj.damage) if note.fresh]
    return fresh[-1] if fresh and obj.fortune else None


def shrug_off(draft: Draft, obj: Object, version: int) -> Battle | None:
    """Spends a Fortune Token on a fresh hit, or else on the latest fresh note. Returns the battle, for a hit."""
    objects.require_voice(draft, obj)
    fighter, place, battle = shruggable_hit(draft, obj), shruggable_note(obj), draft.current(Battle)
    if obj.version != version or (fighter is None and place is None):
        raise Refusal(f"{obj.name} has changed since that card was drawn. /fortune shows what can be shrugged off.")
    obj = points.adjust(draft, obj, "fortune", -1, "spent")
    by = "" if objects.speaks_for(draft, draft.me, obj) else "the GM acted for the player"
    if battle and fighter:
        obj = draft.put(obj.but(fresh_hits=obj.fresh_hits - 1))
        announce(draft, HitShrugged(hp=fighter.hp + 1, by="" if obj.hidden else by), obj)
        return draft.put(battle.with_fighter(fighter.but(hp=fighter.hp + 1)).steadied(obj.id))
    if place is not None:
        draft.tell(Shrugged(note=obj.damage[place].text, by=by), damage.remove(draft, obj, place))
    return None


def fallen(draft: Draft, battle_id: int, object_id: int) -> tuple[Battle, Fighter]:
    """A fighter whose fate the caller may write, even after the battle."""
    battle = draft.get(Battle, battle_id)
    fighter = next((each for each in battle.at_mercy if each.object == object_id), None)
    if fighter is None:
        raise Stale(battle)
    if not draft.is_gm and victor(draft, fighter) != draft.me:
        raise Refusal("That fate is for whoever took the last hit point to write, or the GM.")
    return battle, fighter


def write_fate(draft: Draft, battle_id: int, object_id: int, fate: str, as_damage: bool) -> Battle:
    battle, fighter = fallen(draft, battle_id, object_id)
    obj, fate = draft.get(Object, object_id), text.sentence(fate)
    announce(draft, FateWritten(fate=fate), obj, battle)
    if as_damage and obj.alive:
        damage.inflict(draft, obj, fate)
    return draft.put(battle.with_fighter(fighter.but(fate=fate)))


def skip_fate(draft: Draft, battle_id: int, object_id: int) -> Battle:
    battle, fighter = fallen(draft, battle_id, object_id)
    announce(draft, FateWritten(fate="left untold"), draft.get(Object, object_id), battle)
    return draft.put(battle.with_fighter(fighter.but(fate_skipped=True)))


def _turn(draft: Draft, battle_id: int, version: int) -> tuple[Battle, Object]:
    battle = draft.get(Battle, battle_id)
    require_version(battle, version)
    mover = battle_mover(draft, battle)
    if mover is None:
        raise Stale(battle)
    if not draft.is_gm and not objects.speaks_for(draft, draft.me, mover):
        raise Refusal(
            f"It is {fighter_name(draft, battle, mover, draft.viewer)}'s move. You'll be pinged when it is yours."
        )
    return battle, mover
