"""Whose move it is."""

from typing import NamedTuple

from core.draft import Draft
from core.records import Battle, Fighter, Object, Roll, Task
from core.records.base import Shelf
from core.secrecy import narrowest, sees
from core.systems.shape import Choice
from core.unfinished import Pile, Unfinished
from core.views.battles import at_mercy, battle_mover, victor
from core.views.objects import player_of, speaks_for, spoken_for
from core.views.scenes import roll_scene


class Wait(NamedTuple):
    record: Task | Roll | Battle
    person: int
    choice: Choice | None = None  # for a roll; without one it only waits to be revealed
    fallen: Fighter | None = None  # for a battle; without one it waits for a turn


def task_audience(draft: Draft, task: Task) -> int:
    return narrowest(task.private_to, draft.get(Object, task.object).audience)


def task_waits_on(draft: Draft, task: Task) -> int:
    player = player_of(draft, draft.get(Object, task.object))
    return player if task.state == "open" and sees(player, task.private_to) else draft.campaign.gm


def siblings(draft: Draft, number: int) -> list[Task]:
    """The open tasks that go by this number: one, or what is left of a task for everyone."""
    return sorted((task for task in draft.all(Task).values() if (task.batch or task.id) == number), key=lambda t: t.id)


def choice_of(draft: Draft, roll: Roll) -> Choice | None:
    return roll.result.choice(roll_scene(draft, roll)) if roll.waiting else None


def chooser(draft: Draft, roll: Roll, choice: Choice) -> int:
    gm = draft.campaign.gm
    if choice.by == "gm" or (roll.blind and roll.secret):
        return gm
    if roll.object is None:
        person = roll.person
    elif obj := draft.all(Object).get((roll.rival if choice.by == "rival" else roll.object) or 0):
        # Of a group's players, the one who rolled goes on.
        rolled_it = obj.is_group and choice.by == "roller" and speaks_for(draft, roll.person, obj)
        person = roll.person if rolled_it else player_of(draft, obj)
    else:
        return gm
    return person if sees(person, roll.audience) else gm


def waits(draft: Draft) -> list[Wait]:
    """What waits on the caller, most pressing first. The GM then also gets what waits on anyone else."""
    found: list[Wait] = []
    mine = set() if draft.is_gm else {obj.id for obj in spoken_for(draft)}

    def up(person: int, obj: Object) -> int:
        """Any member's player may act for a group."""
        return draft.me if obj.is_group and obj.id in mine else person

    if battle := draft.current(Battle):
        if mover := battle_mover(draft, battle):
            found.append(Wait(battle, up(player_of(draft, mover), mover)))
        found += [Wait(battle, victor(draft, fallen), fallen=fallen) for fallen in at_mercy(battle)]
    shelves: tuple[Shelf, ...] = ("stalled", "secret stalled", "challenge", "optional", "secret")
    piles = tuple(Pile(shelf, not draft.is_gm) for shelf in shelves)
    latest = draft.ask(Unfinished(piles, frozenset(mine), None if draft.is_gm else draft.me, 25))
    rolls = [roll for roll in latest if draft.sees(roll.audience)]
    choices = [(roll, choice_of(draft, roll)) for roll in rolls]
    asking = [Wait(roll, chooser(draft, roll, choice), choice) for roll, choice in choices if choice]
    found += [wait for wait in asking if wait.choice and not wait.choice.optional]
    for _, task in sorted(draft.all(Task).items()):
        if draft.sees(task_audience(draft, task)):
            person = task_waits_on(draft, task)
            found.append(Wait(task, up(person, draft.get(Object, task.object)) if task.state == "open" else person))
    found += [wait for wait in asking if wait.choice and wait.choice.optional]
    if not draft.is_gm:
        return [wait for wait in found if wait.person == draft.me]
    unrevealed = [roll for roll, choice in choices if roll.secret and not choice]
    living = {None, *draft.all(Object)}
    # What only waits to be revealed holds nobody up.
    return sorted(found, key=lambda wait: wait.person != draft.me) + [
        Wait(roll, draft.me) for roll in unrevealed if roll.object in living
    ]
