"""The GM's running of a battle: its start, its turns and its end."""

from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.battles.attacks import Bout
from core.battles.copies import dismiss
from core.battles.events import BattleEnded, BattleLeft, BattleStarted, HpSet, TurnPassed, announce
from core.battles.names import alias_of
from core.battles.records import Battle, Fighter, Outcome
from core.battles.standing import is_decided, move_on, winners, with_sides
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks import moves as tasks
from core.tasks.records import Task


def running(draft: Draft) -> Battle:
    battle = draft.current(Battle)
    if battle is None:
        raise Refusal(msg("No battle is on. The GM starts one with /battle start."))
    return battle


def require_running(draft: Draft, id: int) -> Battle:
    """So that an earlier battle's tracker can't reach the one that is on now."""
    battle = draft.get(Battle, id)
    if battle.over:
        raise Stale(battle, msg("That battle is over."))
    return battle


def fighter_of(draft: Draft, obj: Object) -> Fighter:
    fighter = running(draft).fighter(obj.id)
    if fighter is None:
        raise Refusal(msg("{name} isn't in the battle. Add it with /battle add.", name=obj.name))
    return fighter


def start(draft: Draft, system: str | None = None) -> Battle:
    draft.require_gm()
    if draft.current(Battle):
        raise Refusal(msg("A battle is already on. See it with /battle show, or finish it with /battle end."))
    draft.tell(BattleStarted())
    return draft.put(Battle(id=draft.next_id(Battle), system=system or draft.campaign.system))


def set_hp(draft: Draft, obj: Object, hp: int) -> Battle:
    draft.require_gm()
    fighter = fighter_of(draft, obj)
    if not 0 <= hp <= limits.HIT_POINTS:
        raise Refusal(msg("Hit points run from 0 to {most}.", most=limits.HIT_POINTS))
    fighter = fighter.but(hp=hp, full_hp=max(hp, fighter.full_hp), victor=None, fate="", fate_skipped=False)
    battle = draft.put(running(draft).with_fighter(fighter))
    if obj.fresh_hits:
        draft.put(obj.but(fresh_hits=0))
    announce(draft, battle, obj, HpSet(hp=hp))
    return move_on(draft, with_sides(draft, battle.steadied(obj.id)) if hp else _step_aside(draft, obj))


def remove(draft: Draft, obj: Object) -> Battle:
    draft.require_gm()
    if fighter_of(draft, obj) in running(draft).at_mercy:
        draft.confirm(
            msg("{name}'s fate isn't written yet, and can't be once it has left.", name=obj.name), msg("Remove")
        )
    return withdraw(draft, obj)


def withdraw(draft: Draft, obj: Object) -> Battle:
    """Takes a fighter out, and calls off any attack that it is part of."""
    announce(draft, running(draft), obj, BattleLeft())
    return move_on(draft, _step_aside(draft, obj).without(obj.id))


def next_turn(draft: Draft) -> Battle:
    draft.require_gm()
    battle = running(draft)
    if not battle.standing:
        raise Refusal(msg("Nobody is standing. Add fighters with /battle add, or finish with /battle end."))
    draft.tell(TurnPassed())
    if len(battle.standing) > 1 and not battle.reeling and is_decided(draft, battle):
        return draft.put(battle.but(two_sided=False))  # the victors fight on among themselves
    return draft.put(_called_off(draft).but(reeling=None).advanced())


def end(draft: Draft) -> Battle:
    draft.require_gm()
    _confirm_unfinished(draft, running(draft))
    battle = _called_off(draft).but(over=True, reeling=None)
    draft.tell(BattleEnded())
    battle = draft.put(battle.but(outcome=_outcome(draft, battle)))
    dismiss(draft, battle)
    return battle


def _outcome(draft: Draft, battle: Battle) -> Outcome:
    objects = draft.many(Object, [each.object for each in battle.fighters])
    return Outcome(
        names={obj.id: alias_of(draft, battle, obj) for obj in objects},
        emoji={obj.id: obj.emoji for obj in objects if obj.emoji and not obj.hidden},
        decided=winners(draft, battle) is not None,
    )


def _confirm_unfinished(draft: Draft, battle: Battle) -> None:
    """Ending it now would take a decision away from a player."""
    if battle.reeling:
        name = draft.get(Object, battle.reeling).name
        warning = msg("{name} can still spend a Fortune Token to stay up, and will fall if it ends now.", name=name)
        draft.confirm(warning, msg("End battle"))
    elif battle.task:
        draft.confirm(msg("An attack is still being rolled, and will be called off."), msg("End battle"))


def _step_aside(draft: Draft, obj: Object) -> Battle:
    """The battle with nothing waiting for this fighter."""
    battle = running(draft)
    bout = draft.get(Task, battle.task).context if battle.task else None
    if isinstance(bout, Bout) and obj.id in (bout.attacker, bout.target):
        battle = _called_off(draft)
    if battle.reeling:
        return battle.steadied(obj.id)
    return battle.advanced() if battle.turn == obj.id else battle


def _called_off(draft: Draft) -> Battle:
    """The battle without the attack that was being rolled."""
    battle = running(draft)
    task = draft.get(Task, battle.task) if battle.task else None
    if task and task.roll:
        draft.put(draft.get(Roll, task.roll).unmade().but(called_off=True))
    elif task:
        tasks.end(draft, task, "closed")
    return battle.but(task=None)
