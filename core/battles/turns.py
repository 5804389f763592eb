"""What players do in a battle: attack, try a stunt, shrug off, and write the fate of the fallen."""

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.battles.attacks import Bout
from core.battles.events import AidChosen, AtMercy, FateWritten, HitShrugged, TurnAdjusted, TurnPassed, announce
from core.battles.moves import running
from core.battles.names import alias_of, fighter_name
from core.battles.records import Battle, Fighter
from core.battles.standing import battle_mover, move_on, side, victor
from core.battles.terms import terms_of
from core.engine.draft import Draft
from core.engine.stale import Stale, require_version
from core.games import GAMES, usual_terms
from core.objects import damage
from core.objects.players import has_voice
from core.objects.records import Object
from core.rolls.records import Roll, Stakes
from core.rolls.scenes import sheet_of
from core.tasks import moves as tasks
from core.tasks.events import TaskSet
from core.tasks.records import Task


def attack(draft: Draft, battle_id: int, version: int, target_id: int, planned: bool = False) -> Roll | Task:
    """An ordinary attack is rolled at once. A planned one, or a defence, waits as a task."""
    battle, attacker = ready_to_attack(draft, battle_id, version)
    bout = _bout(draft, battle, attacker, target_id)
    if planned:
        battle = battle.with_fighter(battle.fighter_for(attacker).but(habits={}))
    roller = draft.get(Object, bout.roller)
    task = tasks.file(draft, roller, stakes=Stakes(), terms=terms_of(draft, battle, bout), context=bout)
    draft.put(battle.but(turn=attacker.id, task=task.id))
    if bout.defending or planned:
        draft.tell(TaskSet.of(task), roller)
        return task
    return tasks.roll(draft, task)


def try_stunt(draft: Draft, battle_id: int, version: int, what: str, target_id: int | None, aid: str = "") -> Task:
    """Something other than a plain attack, on terms that the GM then sets. With a target, it hits like an attack."""
    battle, attacker = ready_to_attack(draft, battle_id, version)
    what = text.sentence(what)
    bout = _bout(draft, battle, attacker, target_id).but(stunt=what)
    roller, terms = draft.get(Object, bout.roller), usual_terms(battle.system).for_task(draft.rules)
    if not bout.defending:
        tasks.require_may_try(draft, attacker, what)
        terms = terms.pointing_to(aid, sheet_of(draft, attacker))
    task = tasks.propose(draft, roller, Stakes(what=what), terms, context=bout)
    draft.put(battle.but(turn=attacker.id, task=task.id))
    return task


def choose_aid(draft: Draft, battle_id: int, version: int, aid: str) -> Battle:
    """The competence or gear that the fighter attacks with from now on. Empty is none, which is how the GM refuses."""
    battle, mover = ready_to_attack(draft, battle_id, version)
    aid = usual_terms(battle.system).pointing_to(aid, sheet_of(draft, mover)).pointed_to
    if mover.hidden:  # its sheet is a secret
        draft.tell(AidChosen(aid=aid), mover)
    else:
        announce(draft, battle, mover, AidChosen(aid=aid))
    return draft.put(battle.with_fighter(battle.fighter_for(mover).but(aid=aid)))


def adjust(draft: Draft, battle_id: int, version: int, level: int | None) -> Battle:
    """The GM's terms for this turn's attack alone. None is the usual terms."""
    draft.require_gm()
    battle, mover = ready_to_attack(draft, battle_id, version)
    if level is not None and level not in GAMES[battle.system].SCALE:
        raise Stale(battle)
    announce(draft, battle, mover, TurnAdjusted(level=level))
    return draft.put(battle.but(turn=mover.id, level=level))


def ready_to_attack(draft: Draft, battle_id: int, version: int) -> tuple[Battle, Object]:
    """The battle and the fighter whose turn it is, if the caller may move it."""
    battle, mover = _turn(draft, battle_id, version)
    if battle.reeling:
        raise Stale(battle)
    return battle, mover


def pass_turn(draft: Draft, battle_id: int, version: int) -> Battle:
    """Gives up the turn or, for a reeling fighter, the chance to shrug off its last hit."""
    battle, mover = _turn(draft, battle_id, version)
    if battle.reeling and (fallen := battle.fighter(mover.id)):
        draft.put(mover.but(fresh_hits=0))
        winner = draft.get(Object, fallen.victor or mover.id)
        announce(draft, battle, mover, AtMercy(victor=alias_of(draft, battle, winner)))
    else:
        draft.tell(TurnPassed())
    return move_on(draft, battle.but(reeling=None).advanced())


def shruggable_hit(draft: Draft, obj: Object) -> Fighter | None:
    """Its fighter, if a Fortune Token could take back a hit now."""
    battle = draft.current(Battle)
    fighter = battle.fighter(obj.id) if battle and obj.fortune and obj.fresh_hits else None
    return fighter if battle and fighter and (fighter.hp or battle.reeling == obj.id) else None


def take_back_hit(draft: Draft, fighter: Fighter, obj: Object, by_gm: bool) -> None:
    """Once the token is paid. That the GM acted would say that a hidden fighter is a player's."""
    battle, hp = running(draft), fighter.hp + 1
    draft.put(obj.but(fresh_hits=obj.fresh_hits - 1))
    announce(draft, battle, obj, HitShrugged(hp=hp, by_gm=by_gm and not obj.hidden))
    draft.put(battle.with_fighter(fighter.but(hp=hp)).steadied(obj.id))


def fallen(draft: Draft, battle_id: int, object_id: int) -> tuple[Battle, Fighter]:
    """A fighter whose fate the caller may write, even after the battle."""
    battle = draft.get(Battle, battle_id)
    fighter = next((each for each in battle.at_mercy if each.object == object_id), None)
    if fighter is None:
        raise Stale(battle)
    if not draft.is_gm and victor(draft, fighter) != draft.me:
        raise Refusal(msg("That fate is for whoever took the last hit point to write, or the GM."))
    return battle, fighter


def write_fate(draft: Draft, battle_id: int, object_id: int, fate: str, as_damage: bool) -> Battle:
    battle, fighter = fallen(draft, battle_id, object_id)
    obj, fate = draft.get(Object, object_id), text.sentence(fate)
    announce(draft, battle, obj, FateWritten(fate=fate))
    if as_damage and obj.alive:
        damage.inflict(draft, obj, fate)
    return draft.put(battle.with_fighter(fighter.but(fate=fate)))


def skip_fate(draft: Draft, battle_id: int, object_id: int) -> Battle:
    battle, fighter = fallen(draft, battle_id, object_id)
    announce(draft, battle, draft.get(Object, object_id), FateWritten())
    return draft.put(battle.with_fighter(fighter.but(fate_skipped=True)))


def _bout(draft: Draft, battle: Battle, attacker: Object, target_id: int | None) -> Bout:
    """Against the GM's objects the player rolls both attack and defence. Between equals, the aggressor rolls."""
    if target_id is None:
        return Bout(battle=battle.id, attacker=attacker.id)
    if target_id == attacker.id or battle.fighter(target_id) not in battle.standing:
        raise Stale(battle)
    target = draft.get(Object, target_id)
    defending = side(draft, attacker) == "gm" and side(draft, target) == "players"
    foe = alias_of(draft, battle, attacker if defending else target)
    return Bout(battle=battle.id, attacker=attacker.id, target=target.id, defending=defending, foe=foe)


def _turn(draft: Draft, battle_id: int, version: int) -> tuple[Battle, Object]:
    battle = draft.get(Battle, battle_id)
    require_version(battle, version)
    mover = battle_mover(draft, battle)
    if mover is None:
        raise Stale(battle)
    if not has_voice(draft, mover):
        name = fighter_name(draft, battle, mover, draft.viewer)
        raise Refusal(msg("It is {name}'s move. You'll be pinged when it is yours.", name=name))
    return battle, mover
