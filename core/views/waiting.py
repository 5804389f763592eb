"""Whose move it is."""

from core.draft import Draft
from core.records import Object, Roll, Task
from core.secrecy import narrowest, sees
from core.systems.shape import Choice
from core.views.objects import player_of, speaks_for
from core.views.scenes import roll_scene


def task_audience(draft: Draft, task: Task) -> int:
    return narrowest(task.private_to, draft.get(Object, task.object).audience)


def task_waits_on(draft: Draft, task: Task) -> int:
    player = player_of(draft, draft.get(Object, task.object))
    return player if task.state == "open" and sees(player, task.private_to) else draft.campaign.gm


def siblings(draft: Draft, number: int) -> list[Task]:
    """The open tasks that go by this number: one, or what is left of a task for everyone."""
    shares = (task for task in draft.all(Task).values() if task.number == number)
    return sorted(shares, key=lambda task: (task.id < 0, abs(task.id)))


def choice_of(draft: Draft, roll: Roll) -> Choice | None:
    return roll.choice(roll_scene(draft, roll)) if roll.waiting else None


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
