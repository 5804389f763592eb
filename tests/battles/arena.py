"""Battles played through the moves alone."""

from core.basics.dice import ScriptedDice
from core.battles import joining, moves, turns
from core.battles.records import Battle
from core.battles.views import battle_view
from core.objects import finding
from core.objects.records import Object
from core.tasks import moves as tasks
from core.tasks.records import Task
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice, Tabletop

PLAYERS = {"Ada": MIRA, "Bram": JONAS}
HIGH, LOW = (5, 5), (1, 2)  # in GBB, a plain success and a plain failure


class Arena(Tabletop):
    def __init__(self, system="gbb", stats=None):
        super().__init__(SeededDice(1), stats or {}, system)
        self.play(GM, moves.start)

    @property
    def battle(self):
        return self.records[Battle, 1]

    @property
    def up(self):
        """The name of the fighter whose move it is."""
        turn = self.view().turn
        return turn and self.records[Object, turn.fighter].name

    @property
    def told(self):
        return [event.kind for event in self.events]

    @property
    def names(self):
        return [self.records[Object, fighter.object].name for fighter in self.battle.fighters]

    def object(self, name):
        return [each for each in self.records.values() if isinstance(each, Object) and each.name == name][-1]

    def fighter(self, name):
        return self.battle.fighter(self.object(name).id)

    def view(self, *viewer):
        return self.play(GM, battle_view, self.battle, *viewer)

    def throw(self, *faces):
        self.dice = ScriptedDice(faces, then=SeededDice(1))

    def change(self, name, **fields):
        self.play(GM, lambda draft: draft.put(self.object(name).but(**fields)))

    def on(self, name, move, *arguments, by=GM):
        """A move that takes an object first."""
        return self.play(by, lambda draft: move(draft, finding.living_by_name(draft, name), *arguments))

    def add(self, name, copies=None, **strength):
        return self.play(GM, joining.add, name, joining.Strength(**strength), copies)

    def line_up(self, **hit_points):
        """In this order."""
        for face, (name, hp) in zip(range(6, 0, -1), hit_points.items(), strict=False):
            self.throw(face, face)
            self.add(name, hp=hp)
        return self

    def aim(self, target, by=None, **options):
        battle = self.battle
        account = by or PLAYERS.get(self.up, GM)
        return self.play(account, turns.attack, battle.id, battle.version, self.object(target).id, **options)

    def attack(self, target, *faces):
        """The faces are those of whoever rolls: the attacker, or a player who defends."""
        self.throw(*faces)
        made = self.aim(target)
        return self.play(PLAYERS.get(target, GM), tasks.roll, made) if isinstance(made, Task) else made

    def skip_to(self, name):
        for _ in self.battle.fighters:
            if self.up != name:
                self.play(GM, moves.next_turn)
        assert self.up == name
