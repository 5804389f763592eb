"""A seeded campaign's worth of real moves, as a generator of (account, move)."""

from functools import partial
from itertools import product

from core.campaign import moves as campaign
from core.effects.moves import add_effect
from core.games.effects import Effect
from core.games.gbb import GbbTerms
from core.games.lucky7.rules import Lucky7Terms
from core.games.plain import PlainTerms
from core.games.shape import Answer
from core.games.tasc.terms import TascTerms
from core.objects import damage, modifiers, points, sheets
from core.objects import moves as objects
from core.objects.finding import living_by_name
from core.objects.records import Object
from core.prep import moves as prep
from core.prep.sheets import Creature
from core.prep.tasks import TaskPiece
from core.prep.texts import Handout
from core.rolls import moves as rolls
from core.rolls.waiting import choice_of
from core.story import moves as story
from core.tasks import moves as tasks
from core.tasks.records import Task
from tests.benchmark.seating import HEROES

WRECK = "The Old Wreck"  # it has pages of damage
STATS = ("Agility", "Charm", "Fencing", "Lore", "Mechanics", "Observation", "Persuasion", "Stealth")
TITLES = ("Captain", "Old", "Sister", "Doctor", "Little", "Warden", "Red", "Quiet", "Señora", "Lord", "Mad", "Scout")
GIVEN = ("Ilse", "Tomás", "Nkechi", "Ravi", "Oona", "Björn", "Mei", "Yusuf", "Greta", "Zoë", "Piet", "Amara")
FAMILY = ("Marsh", "Okafor", "Lindqvist", "Vane", "of the Reef", "Tanaka", "Crowe", "D'Arcy", "Halloran", "Novak")
DEEDS = ("Climb", "Search", "Slip past", "Repair", "Bargain for", "Set fire to", "Map", "Hold")
PLACES = ("the flooded crypt", "the north gate", "a smuggler's skiff", "the bell tower", "the governor's archive")
WOUNDS = ("A cracked rib", "A burnt hand", "A limp", "A torn coat", "A ringing ear", "A bad name in port")


class Mix:
    def __init__(self, random, seats, living, open_tasks, entries, prep):
        self.random, self.living, self.open_tasks, self.entries = random, living, open_tasks, entries
        self.channel, self.gm, self.prep = int(seats.channel.id), int(seats.gm.id), prep
        self.players = [int(player.id) for player in seats.players]
        self.names = [" ".join(parts) for parts in product(TITLES, GIVEN, FAMILY)]
        random.shuffle(self.names)

    def opening(self):
        """What the tour counts on, the same in a campaign of any size."""
        yield self.gm, lambda draft: campaign.start(draft, "The Salt Road", "gbb", self.channel)
        for account, name in zip(self.players, HEROES, strict=True):
            yield account, lambda draft, name=name: self._equip(draft, objects.create(draft, name), len(STATS))
        yield self.gm, lambda draft: objects.create(draft, WRECK)
        yield self.gm, lambda draft: objects.create(draft, "The Stranger", hidden=True)
        yield self.gm, lambda draft: objects.create(draft, "The Crew", group=True)
        yield (
            self.gm,
            lambda draft: modifiers.impose(draft, living_by_name(draft, WRECK), -1, "Listing badly", True),
        )
        for _ in range(65):
            yield self.gm, lambda draft: damage.add(draft, living_by_name(draft, WRECK), self._wound())
        for deed, place in product(DEEDS[:6], PLACES):
            effect = Effect.typed(name=f"{deed} {place}", points="sp", cost=1, way=deed, situation=place)
            yield self.gm, lambda draft, effect=effect: add_effect(draft, effect)
        for number in range(self.prep):
            yield self.gm, partial(prep.add, piece=self._piece(number))

    def next(self, table):
        """The cast grows through the first half of the history."""
        due = min(self.living, 20 + 2 * self.living * table.entry / self.entries)
        if len(table.live[Object]) < due:
            return self.gm, partial(self._create, self.names.pop())
        if len(table.live.get(Task, ())) < self.open_tasks:
            return self.gm, self._assign
        if table.entry % 1000 == 300:
            return self.gm, lambda draft: story.begin_chapter(draft, self._deed())
        weights = {
            self._roll: 60,
            self._finish_task: 14,
            self._grant: 6,
            self._hurt: 4,
            self._train: 2,
            self._say: 3,
            self._note: 0.05,
            self._kill: 0.2,
        }
        (move,) = self.random.choices(list(weights), list(weights.values()))
        by_player = move == self._roll and self.random.random() < 0.7
        return self.random.choice(self.players) if by_player else self.gm, move

    def _create(self, name, draft):
        account = self.random.choice(self.players) if self.random.random() < 0.2 else None
        hidden = not account and self.random.random() < 0.1
        obj = objects.create(draft, name, f"Last seen near {self.random.choice(PLACES)}.", account, hidden)
        self._equip(draft, obj, self.random.randint(0, 5))

    def _equip(self, draft, obj, count):
        for stat in self.random.sample(STATS, count):
            sheets.set_stat(draft, draft.get(Object, obj.id), stat, self.random.randint(1, 4))

    def _piece(self, number):
        notes = f"They will want to know about {self.random.choice(PLACES)}. " * 5
        if number % 4 == 3:
            return Creature(name=f"Lurker {number}", skills="Stealth 2, Fencing 1", notes=notes)
        if number % 4 == 2:
            return Handout(name=f"Rumour {number}", text="Come at once. " * 50, notes=notes)
        return TaskPiece.of(self._terms(), tasks.stakes(self._deed(), "", self._wound())).but(notes=notes)

    def _say(self, draft):
        story.narrate(draft, "", f"Night falls on {self.random.choice(PLACES)}.")

    def _note(self, draft):
        story.keep_note(draft, self._deed(), private=False)

    def _assign(self, draft):
        wager = tasks.stakes(self._deed(), "It goes unnoticed", self._wound())
        tasks.assign_to(draft, self._terms(), wager, [self._anyone(draft)], blind=self.random.random() < 0.03)

    def _finish_task(self, draft):
        task = self.random.choice(list(draft.all(Task).values()))
        if self.random.random() < 0.15:
            tasks.close(draft, task.number)
        else:
            self._spend(draft, tasks.settle(draft, task.id, task.version))

    def _roll(self, draft):
        obj = self._extra(draft) if draft.is_gm else living_by_name(draft, None)
        terms = self._terms() if self.random.random() < 0.9 else PlainTerms(dice="4d6kh3")
        roll = tasks.roll_own(draft, terms, self._deed(), obj, private=self.random.random() < 0.03)
        self._spend(draft, rolls.finish(draft, roll))

    def _spend(self, draft, roll):
        """Players leave their CP unspent, and the GM mostly clears them."""
        if draft.is_gm and self.random.random() < 0.8 and (choice := choice_of(draft, roll)):
            rolls.choose(draft, roll.id, roll.version, Answer(choice.default[-1:]))

    def _grant(self, draft):
        obj, purse = self._extra(draft), self.random.choice(("karma", "fortune"))
        points.grant(draft, obj, purse, -2 if obj.points(purse) > 4 else 1, self._deed())

    def _hurt(self, draft):
        obj = self._extra(draft)
        if len(obj.damage) > 2:
            damage.heal(draft, obj, "1")
        else:
            damage.add(draft, obj, self._wound())

    def _train(self, draft):
        sheets.set_stat(draft, self._extra(draft), self.random.choice(STATS), self.random.randint(1, 4))

    def _kill(self, draft):
        objects.kill(draft, self._extra(draft))

    def _terms(self):
        pick = self.random.randint
        return self.random.choice(
            (
                GbbTerms.typed(modifier=pick(-3, 3)),
                Lucky7Terms.typed(quality=str(pick(1, 4)), skill=str(pick(0, 4)), difficulty=pick(7, 19)),
                TascTerms.typed(dice=str(pick(2, 8)), skill="0", needs=pick(1, 2)),
            )
        )

    def _anyone(self, draft):
        return living_by_name(draft, self.random.choice(HEROES)) if self.random.random() < 0.3 else self._extra(draft)

    def _extra(self, draft):
        """Any object but those of the opening."""
        return self.random.choice(list(draft.all(Object).values())[len(HEROES) + 3 :])

    def _deed(self):
        return f"{self.random.choice(DEEDS)} {self.random.choice(PLACES)}"

    def _wound(self):
        return f"{self.random.choice(WOUNDS)}, from {self.random.choice(PLACES)}"
