"""Everything that waits, in the order in which someone should see it."""

from collections.abc import Iterator
from typing import NamedTuple

from core.draft import Draft
from core.records import Battle, Challenge, Fighter, Object, Roll, Task
from core.records.base import Shelf
from core.systems.shape import Choice
from core.unfinished import Fates, Pile, Unfinished
from core.views import objects
from core.views.battles import battle_mover, victor
from core.views.waiting import choice_of, chooser, task_audience, task_waits_on

SHELVES: tuple[Shelf, ...] = ("stalled", "secret stalled", "challenge", "optional", "secret")
PRESSING = SHELVES[:3]
FIRST_READ = 12  # rolls of each pile


class Wait(NamedTuple):
    record: Task | Roll | Battle | Challenge
    person: int
    choice: Choice | None = None  # for a roll; without one it only waits to be revealed
    fallen: Fighter | None = None  # for a battle; without one it waits for a turn, or for the GM


def waits(draft: Draft) -> Iterator[Wait]:
    """What waits on the caller, and for the GM what waits on anyone. History is read only as far as this is."""
    found = _Finder(draft).everything()
    return found if draft.is_gm else (wait for wait in found if wait.person == draft.me)


class _Finder:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        if draft.is_gm:
            players = (obj for obj in draft.all(Object).values() if objects.lead(draft, obj) not in (None, draft.me))
            self.mine, self.others = frozenset[int](), frozenset(obj.id for obj in players)
        else:
            self.mine, self.others = frozenset(obj.id for obj in objects.spoken_for(draft)), frozenset()
        # A pile is "theirs" if it asks a player's object: for a player their own, and for the GM anyone's.
        sides = (False, True) if draft.is_gm else (True,)
        piles = tuple(Pile(shelf, theirs) for shelf in SHELVES for theirs in sides)
        self.question = Unfinished(piles, self.mine | self.others, None if draft.is_gm else draft.me, FIRST_READ)

    def everything(self) -> Iterator[Wait]:
        """What holds up play comes first, the caller's own before other people's."""
        draft = self.draft
        scene, tasks = [*self._battle(), *self._challenge()], list(self._tasks())
        for own in (True, False) if draft.is_gm else (True,):
            yield from (wait for wait in scene if (wait.person == draft.me) == own)
            for shelf in PRESSING:
                yield from self._rolls(Pile(shelf, own != draft.is_gm))
            yield from (wait for wait in tasks if (wait.person == draft.me) == own)
        for battle in draft.ask(Fates()):
            yield from self._fates(battle)
        for pile in self.question.piles:
            if pile.shelf not in PRESSING:
                yield from self._rolls(pile)

    def _battle(self) -> Iterator[Wait]:
        if battle := self.draft.current(Battle):
            if mover := battle_mover(self.draft, battle):
                yield Wait(battle, self._acting(mover, objects.player_of(self.draft, mover)))
            elif not battle.task:  # for its fighters, or for its end
                yield Wait(battle, self.draft.campaign.gm)
            yield from self._fates(battle)

    def _fates(self, battle: Battle) -> Iterator[Wait]:
        return (Wait(battle, victor(self.draft, fallen), fallen=fallen) for fallen in battle.at_mercy)

    def _challenge(self) -> Iterator[Wait]:
        """Only the GM can move on one that has no approach left."""
        challenge = self.draft.current(Challenge)
        if challenge and all(challenge.tries_left(index) == 0 for index in range(len(challenge.plan.approaches))):
            yield Wait(challenge, self.draft.campaign.gm)

    def _tasks(self) -> Iterator[Wait]:
        draft = self.draft
        for task in sorted(draft.all(Task).values(), key=lambda task: task.version):
            if draft.sees(task_audience(draft, task)):
                person = task_waits_on(draft, task)
                yield Wait(
                    task, self._acting(draft.get(Object, task.object), person) if task.state == "open" else person
                )

    def _rolls(self, pile: Pile) -> Iterator[Wait]:
        draft = self.draft
        for roll in self._pile(pile):
            if not draft.sees(roll.audience):
                continue
            if choice := choice_of(draft, roll):
                yield Wait(roll, chooser(draft, roll, choice), choice)
            else:
                yield Wait(roll, draft.campaign.gm)

    def _pile(self, pile: Pile) -> Iterator[Roll]:
        question, given = self.question, 0
        while True:
            rolls = [roll for roll in self.draft.ask(question) if question.pile_of(roll) == pile]
            yield from rolls[given:]
            if len(rolls) < question.count:
                return
            question, given = Unfinished((pile,), question.objects, question.person, 4 * question.count), len(rolls)

    def _acting(self, obj: Object, person: int) -> int:
        """Any member's player may act for a group."""
        return self.draft.me if obj.is_group and obj.id in self.mine else person
