"""The GM's running of a battle: who is in it, and when it ends."""

from itertools import count, islice

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.battles.attacks import Bout, announce, move_on, stat_of
from core.battles.events import BattleEnded, BattleJoined, BattleLeft, BattleStarted, HpSet, TurnPassed
from core.battles.records import Battle, Fighter
from core.battles.standing import hidden_fighters, is_decided, sides
from core.engine.draft import Draft
from core.games import GAMES
from core.objects import finding as objects
from core.objects.finding import Departed
from core.objects.making import make
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks.records import Task

HIT_POINTS = 3


def running(draft: Draft) -> Battle:
    battle = draft.current(Battle)
    if battle is None:
        raise Refusal("No battle is on. The GM starts one with /battle start.")
    return battle


def start(draft: Draft, system: str | None = None) -> Battle:
    draft.require_gm()
    if draft.current(Battle):
        raise Refusal("A battle is already on. See it with /battle show, or finish it with /battle end.")
    draft.tell(BattleStarted())
    return draft.put(Battle(id=draft.next_id(Battle), system=system or draft.campaign.system))


def add(
    draft: Draft,
    name: str,
    hp: int | None = None,
    copies: int | None = None,
    attack: int | None = None,
    defence: int | None = None,
) -> Battle:
    """An unknown name makes new enemies. For a fighter already in, and no count, it changes what is given."""
    draft.require_gm()
    battle = running(draft)
    _check_terms(battle, hp, copies, {"attack": attack, "defence": defence})
    model = objects.find_or_new(draft, name, objects.visible(draft, draft.viewer), "Make a new enemy")
    if model is None:  # a player's fallen character must not come back as an enemy of the same name
        for gone in draft.ask(Departed(draft.viewer, text.fold(name))):
            if gone.controller:
                raise Refusal(f"{gone.name} {objects.GONE[gone.state]}. Give the new enemy another name.")
    draft.named_secret |= bool(model and model.hidden)
    is_in = bool(model and battle.fighter(model.id))
    if model and is_in and (copies or 1) == 1:
        only_terms = hp is None and (attack is not None or defence is not None)
        if not _wants_another(draft, model, hp, copies is not None, only_terms):
            return _enlist(draft, model, hp, attack, defence)
    elif (copies or 1) == 1:
        return _enlist(draft, model or make(draft, text.name(name)), hp, attack, defence)
    base = model.name if model else text.name(name)
    names = (f"{base[: limits.NAME - 5]} {number}" for number in count(2 if is_in else 1))
    secret = bool(model and model.hidden)  # a gap in public numbers would give a hidden namesake away
    unused = (each for each in names if not any(secret or not twin.hidden for twin in objects.called(draft, each)))
    for free in list(islice(unused, copies or 1)):
        copy = make(draft, free, hidden=model.hidden, stats=model.stats) if model else make(draft, free)
        _enlist(draft, copy, hp, attack, defence)
    return running(draft)


def add_party(draft: Draft) -> Battle:
    draft.require_gm()
    heroes = absent_party(draft, running(draft))
    if not heroes:
        raise Refusal("Every player's object is in the battle already. Add others with /battle add.")
    for hero in heroes:
        _enlist(draft, hero, None, None, None)
    return running(draft)


def absent_party(draft: Draft, battle: Battle) -> list[Object]:
    return [hero for hero in objects.party(draft) if not battle.fighter(hero.id)]


def set_hp(draft: Draft, obj: Object, hp: int) -> Battle:
    draft.require_gm()
    fighter = _fighter(draft, obj)
    if not 0 <= hp <= limits.HIT_POINTS:
        raise Refusal(f"Hit points run from 0 to {limits.HIT_POINTS}.")
    draft.put(
        running(draft).with_fighter(
            fighter.but(hp=hp, full_hp=max(hp, fighter.full_hp), victor=None, fate="", fate_skipped=False)
        )
    )
    if obj.fresh_hits:
        draft.put(obj.but(fresh_hits=0))
    announce(draft, HpSet(hp=hp), obj)
    return move_on(draft, _step_aside(draft, obj) if hp == 0 else _sided(draft, running(draft).steadied(obj.id)))


def remove(draft: Draft, obj: Object) -> Battle:
    draft.require_gm()
    _fighter(draft, obj)
    announce(draft, BattleLeft(), obj)
    withdraw(draft, obj)
    return running(draft)


def withdraw(draft: Draft, obj: Object) -> None:
    """Out of the battle, if it is in one."""
    battle = draft.current(Battle)
    if battle and battle.fighter(obj.id):
        move_on(draft, _step_aside(draft, obj).without(obj.id))


def next_turn(draft: Draft) -> Battle:
    draft.require_gm()
    battle = running(draft)
    if not battle.standing:
        raise Refusal("Nobody is standing. Add fighters with /battle add, or finish with /battle end.")
    draft.tell(TurnPassed())
    if len(battle.standing) > 1 and not battle.reeling and is_decided(draft, battle):
        return draft.put(battle.but(two_sided=False))  # the victors fight on among themselves
    return draft.put(_called_off(draft).but(reeling=None).advanced())


def end(draft: Draft) -> Battle:
    draft.require_gm()
    battle = _called_off(draft)
    draft.tell(BattleEnded())
    return draft.put(battle.but(over=True, reeling=None))


def _check_terms(battle: Battle, hp: int | None, copies: int | None, levels: dict[str, int | None]) -> None:
    if copies is not None and not 1 <= copies <= limits.FIGHTERS:
        raise Refusal(f"You can add from 1 to {limits.FIGHTERS} fighters at a time.")
    if hp is not None and not 1 <= hp <= limits.HIT_POINTS:
        raise Refusal(f"A fighter starts with 1 to {limits.HIT_POINTS} hit points.")
    game = GAMES[battle.system]
    for option, level in levels.items():
        if level is not None and level not in game.SCALE:
            low, high = game.SCALE[0], game.SCALE[-1]
            raise Refusal(f"In {game.TITLE}, {option} is the “{game.LEVEL}”, from {low} to {high}. You typed {level}.")


def _wants_another(draft: Draft, fighter: Object, hp: int | None, counted: bool, only_terms: bool) -> bool:
    """For a name that is in the battle already."""
    if counted and not fighter.controller:
        return True
    if only_terms:
        return False
    options = {} if fighter.controller else {"another": "Add another"}
    if hp:
        options["change"] = f"Set its hit points to {hp}"
    if not options:
        raise Refusal(f"{fighter.name} is in the battle already.")
    return draft.choose(f"{fighter.name} is in the battle already.", options) == "another"


def _enlist(draft: Draft, obj: Object, hp: int | None, attack: int | None, defence: int | None) -> Battle:
    battle = running(draft)
    if old := battle.fighter(obj.id):
        attack, defence = old.attack if attack is None else attack, old.defence if defence is None else defence
        draft.put(battle.with_fighter(old.but(attack=attack, defence=defence)))
        return set_hp(draft, obj, hp) if hp else _told(draft, obj, old.hp)
    limits.within(len(battle.fighters) + 1, limits.FIGHTERS, "fighters", "Make room with /battle remove.")
    if obj.fresh_hits:  # from an earlier battle
        draft.put(obj.but(fresh_hits=0))
    initiative = sum(draft.dice.pool(2, 6)) + stat_of(obj, "initiative")
    hp = hp or HIT_POINTS
    fighter = Fighter.typed(object=obj.id, hp=hp, full_hp=hp, initiative=(initiative,), attack=attack, defence=defence)
    if obj.hidden:
        masked = hidden_fighters(draft, battle)
        fighter = fighter.but(mask=max([len(masked), *(each.mask for each in battle.fighters)]) + 1)
    draft.put(_sided(draft, battle.but(fighters=_in_order(draft, list(battle.fighters), fighter))))
    return _told(draft, obj, hp)


def _sided(draft: Draft, battle: Battle) -> Battle:
    return battle.but(two_sided=battle.two_sided or len(sides(draft, battle.standing)) == 2)


def _told(draft: Draft, obj: Object, hp: int) -> Battle:
    announce(draft, BattleJoined(hp=hp), obj)
    return running(draft)


def _in_order(draft: Draft, fighters: list[Fighter], newcomer: Fighter) -> tuple[Fighter, ...]:
    """Ties are rolled again. Those rolls are kept, so a later tie never reorders the fighters already in."""

    def again(fighter: Fighter) -> Fighter:
        return fighter.but(initiative=(*fighter.initiative, sum(draft.dice.pool(2, 6))))

    def ties(fighter: Fighter) -> bool:
        return fighter.initiative[: len(newcomer.initiative)] == newcomer.initiative

    while any(map(ties, fighters)):
        fighters = [again(each) if each.initiative == newcomer.initiative else each for each in fighters]
        newcomer = again(newcomer)
    return tuple(sorted([*fighters, newcomer], key=lambda fighter: fighter.initiative, reverse=True))


def _fighter(draft: Draft, obj: Object) -> Fighter:
    fighter = running(draft).fighter(obj.id)
    if fighter is None:
        raise Refusal(f"{obj.name} isn't in the battle. Add it with /battle add.")
    return fighter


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
        draft.put(task.but(state="closed"))
    return battle.but(task=None)
