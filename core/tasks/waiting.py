"""Who may see a task, and whom it waits for."""

from dataclasses import dataclass

from core.basics.secrecy import TABLE, narrowest, sees
from core.engine.archive import Question
from core.engine.draft import Draft
from core.objects.players import acting_for, player_of
from core.objects.records import Object
from core.tasks.records import Task
from core.todo.waits import Wait


@dataclass(frozen=True)
class Shares(Question[list[Task]]):
    """Everyone's share of a task for everyone, open or not."""

    batch: int


def task_audience(draft: Draft, task: Task) -> int:
    return TABLE if task.vacant else narrowest(task.private_to, draft.get(Object, task.object).audience)


def task_waits_on(draft: Draft, task: Task) -> int:
    player = player_of(draft, draft.get(Object, task.object))
    return player if task.state == "open" and sees(player, task.private_to) else draft.campaign.gm


def task_wait(draft: Draft, task: Task) -> Wait:
    person = task_waits_on(draft, task)
    return Wait(task, acting_for(draft, draft.get(Object, task.object), person) if task.state == "open" else person)


def siblings(draft: Draft, number: int) -> list[Task]:
    """The open tasks that go by this number: one, or what is left of a task for everyone."""
    shares = (task for task in draft.all(Task).values() if task.number == number)
    return sorted(shares, key=lambda task: (task.id < 0, abs(task.id)))
