"""What an attack or defence roll does in a battle: soak first, then a Fortune Token, then the hit."""

from core.basics.text import Sentence
from core.basics.words import Message, msg
from core.battles.events import AtMercy, Hit, Missed, Soaked, Unsoaked, announce
from core.battles.names import alias_of
from core.battles.records import Alias, Battle, Fighter
from core.battles.standing import move_on, stat_of
from core.engine.draft import Draft
from core.engine.record import Id, Reference
from core.games.asking import BACK
from core.games.shape import Answer, Choice, Scene
from core.games.situations import stacked
from core.objects.records import Object
from core.rolls.records import Context, Roll
from core.rolls.scenes import sheet_of

SOAK_TARGET = 8


class Bout(Context):
    """One attack. A player rolls it from either side: as the attacker, or as the target defending."""

    KIND = "bout"

    battle: Id
    attacker: Id
    target: Id | None = None  # only a stunt can have none
    defending: bool = False
    foe: Alias | None = None  # whichever of the two doesn't roll. An import may have only the stakes' own words
    stunt: Sentence = ""  # what is tried, if it is no plain attack

    @property
    def roller(self) -> int:
        return self.target if self.defending and self.target else self.attacker

    @property
    def opponent(self) -> int:
        return self.target if self.target and not self.defending else self.attacker

    def what(self) -> Message | None:
        if self.foe is None:
            return None
        foe = self.foe.words
        if self.stunt and self.defending:
            return msg("Defend against {foe}: {stunt}", foe=foe, stunt=self.stunt)
        if self.stunt:
            return msg("{stunt} (to hit {foe})", stunt=self.stunt, foe=foe)
        return msg("Defend against {foe}", foe=foe) if self.defending else msg("Attack {foe}", foe=foe)

    def label(self) -> Message:
        return msg("Defence") if self.defending else super().label()

    def scene(self, draft: Draft, scene: Scene) -> Scene:
        battle = draft.all(Battle).get(self.battle)
        situations = stacked(battle.situations if battle else (), scene.situations)
        fighter = battle.fighter(self.roller) if battle else None
        return scene._replace(brisk=True, situations=situations, habits=self._habits(fighter) if fighter else {})

    def habit(self, draft: Draft, roll: Roll, choice: Choice) -> Answer | None:
        """A fighter is asked how it attacks, or defends, only the first time. A stunt is always asked about."""
        battle = self.waiting_for(draft, roll.task) if choice.before and not self.stunt else None
        fighter = battle.fighter(roll.object) if battle else None
        key = fighter.habits.get(self._habit_key(choice)) if fighter else None
        return Answer((key,)) if key and choice.option(key) else None

    def answered(self, draft: Draft, roll: Roll, choice: Choice, answer: Answer) -> None:
        battle = self.waiting_for(draft, roll.task) if choice.before and not self.stunt else None
        option = choice.option(answer.keys[0])
        if battle and option and (fighter := battle.fighter(roll.object)):
            # An alias still names a stat when its value has changed.
            habits = fighter.habits | {self._habit_key(choice): option.alias or option.key}
            if option == BACK:  # or the answer that it takes back would be given again at once
                habits = {key: habit for key, habit in habits.items() if not key.startswith(self._side)}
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

    def _habits(self, fighter: Fighter) -> dict[str, str]:
        """Its answers for this kind of roll, by each choice's key."""
        habits = {} if self.stunt else fighter.habits
        return {key.removeprefix(self._side): habit for key, habit in habits.items() if key.startswith(self._side)}

    def _habit_key(self, choice: Choice) -> str:
        return self._side + choice.key

    @property
    def _side(self) -> str:
        return "defence " if self.defending else "attack "


def resolve(draft: Draft, roll: Roll, bout: Bout) -> None:
    battle = bout.waiting_for(draft, roll.task)
    if battle is None:
        return
    if fighter := battle.fighter(bout.target):
        attacker, target = draft.get(Object, bout.attacker), draft.get(Object, fighter.object)
        if roll.success == bout.defending:
            announce(draft, battle, target, Missed(by=alias_of(draft, battle, attacker)))
        elif not _soaks(draft, battle, target):
            battle = _wound(draft, battle, fighter, attacker)
    if battle.reeling:
        draft.put(battle.but(task=None))
    else:
        move_on(draft, battle.advanced())


def _soaks(draft: Draft, battle: Battle, target: Object) -> bool:
    if not draft.rules.soak:
        return False
    first, second = draft.dice.pool(2, 6)
    endurance = max(-3, min(3, stat_of(target, "endurance")))
    total = first + second + endurance
    event = Soaked if total >= SOAK_TARGET else Unsoaked
    announce(draft, battle, target, event(dice=(first, second), endurance=endurance, total=total, needed=SOAK_TARGET))
    return total >= SOAK_TARGET


def _wound(draft: Draft, battle: Battle, fighter: Fighter, attacker: Object) -> Battle:
    """At no hit points it falls, or reels if its player may want to spend a Fortune Token."""
    target, by = draft.get(Object, fighter.object), alias_of(draft, battle, attacker)
    hp = max(0, fighter.hp - 1)
    battle = battle.with_fighter(fighter.but(hp=hp, victor=attacker.id))
    announce(draft, battle, target, Hit(by=by, hp=hp))
    may_shrug = target.fortune and sheet_of(draft, target).offer_fortune
    if not hp and not may_shrug:
        announce(draft, battle, target, AtMercy(victor=by))
        return battle
    draft.put(target.but(fresh_hits=target.fresh_hits + 1))
    return battle if hp else battle.but(reeling=target.id)
