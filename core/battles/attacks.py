"""What an attack or defence roll does in a battle: soak first, then a Fortune Token, then the hit."""

from core.basics.secrecy import TABLE
from core.battles.events import AtMercy, Hit, Missed, Soaked, Unsoaked
from core.battles.records import Battle
from core.battles.standing import fighter_name, winners
from core.engine.draft import Draft
from core.engine.events import Event
from core.engine.record import Id, Reference
from core.games.shape import Answer, Choice, Scene
from core.games.sheet import Sheet
from core.objects.records import Object
from core.rolls.records import Context, Roll
from core.rolls.scenes import sheet_of

SOAK_TARGET = 8


class Bout(Context):
    """One attack. A player rolls it from either side: as the attacker, or as the target defending."""

    KIND = "bout"

    battle: Id
    attacker: Id
    target: Id
    defending: bool = False

    def scene(self, draft: Draft, scene: Scene) -> Scene:
        return scene._replace(brisk=True)

    def habit(self, draft: Draft, roll: Roll, choice: Choice) -> Answer | None:
        """A fighter is asked how it attacks, or defends, only the first time."""
        battle = self.waiting_for(draft, roll.task) if choice.before else None
        fighter = battle.fighter(roll.object or 0) if battle else None
        key = fighter.habits.get(self._habit_key(choice)) if fighter else None
        return Answer((key,)) if key and choice.option(key) else None

    def answered(self, draft: Draft, roll: Roll, choice: Choice, answer: Answer) -> None:
        battle = self.waiting_for(draft, roll.task) if choice.before else None
        if battle and (fighter := battle.fighter(roll.object or 0)):
            habits = fighter.habits | {self._habit_key(choice): answer.keys[0]}
            draft.put(battle.with_fighter(fighter.but(habits=habits)))

    def landed(self, draft: Draft, roll: Roll) -> None:
        resolve(draft, roll, self)

    def closed(self, draft: Draft, task: int) -> None:
        if battle := self.waiting_for(draft, task):
            draft.put(battle.but(task=None))

    def references(self) -> list[Reference]:
        return [(Object, self.attacker), (Object, self.target)]

    def waiting_for(self, draft: Draft, task: int | None) -> Battle | None:
        battle = draft.all(Battle).get(self.battle)
        return battle if battle and battle.task == task else None

    def _habit_key(self, choice: Choice) -> str:
        return f"{'defence' if self.defending else 'attack'} {choice.key}"


def announce(draft: Draft, event: Event, obj: Object, battle: Battle | None = None) -> None:
    """A battle is played before the whole table, so its facts are public and call a hidden fighter Unknown."""
    battle = battle or draft.current(Battle)
    name = fighter_name(draft, battle, obj) if battle else obj.name_for(TABLE)
    draft.tell(event.but(object=None if obj.hidden else obj.id, name=name))


def move_on(draft: Draft, battle: Battle) -> Battle:
    """Stores a battle whose turn may have passed. No new round begins once it is won."""
    was = draft.get(Battle, battle.id)
    return draft.put(battle if winners(draft, battle) is None else battle.but(round=was.round))


def stat_of(obj: Object, name: str) -> int:
    stat = Sheet(stats=obj.stats).stat(name)
    return stat.value if stat else 0


def resolve(draft: Draft, roll: Roll, bout: Bout) -> None:
    battle = bout.waiting_for(draft, roll.task)
    fighter = battle.fighter(bout.target) if battle else None
    if battle is None or fighter is None:
        return
    target, by = draft.get(Object, bout.target), fighter_name(draft, battle, draft.get(Object, bout.attacker))
    if roll.result.success == bout.defending:
        announce(draft, Missed(by=by), target)
    elif not _soaks(draft, target):
        fighter = fighter.but(hp=max(0, fighter.hp - 1), victor=bout.attacker)
        battle = battle.with_fighter(fighter)
        announce(draft, Hit(by=by, hp=fighter.hp), target)
        may_shrug = target.fortune and sheet_of(draft, target).offer_fortune
        if fighter.hp or may_shrug:
            draft.put(target.but(fresh_hits=target.fresh_hits + 1))
        if not fighter.hp and may_shrug:
            draft.put(battle.but(reeling=target.id, task=None))
            return
        if not fighter.hp:
            announce(draft, AtMercy(victor=by), target)
    move_on(draft, battle.advanced())


def _soaks(draft: Draft, target: Object) -> bool:
    if not draft.rules.soak:
        return False
    dice, endurance = draft.dice.pool(2, 6), max(-3, min(3, stat_of(target, "endurance")))
    total = sum(dice) + endurance
    working = f"{dice[0]} + {dice[1]} {endurance:+} endurance" if endurance else f"{dice[0]} + {dice[1]}"
    announce(draft, (Soaked if total >= SOAK_TARGET else Unsoaked)(working=working, total=total), target)
    return total >= SOAK_TARGET
