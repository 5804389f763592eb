"""Where tasks join in what the features below them do."""

from collections.abc import Iterator

from core.basics.text import fold
from core.basics.words import Message, listed, msg, plural
from core.engine.consistency import CONTRADICTIONS, PLAYS_ON, Contradiction, alike
from core.engine.draft import Draft
from core.engine.record import Record
from core.games import GAMES
from core.objects.hooks import ARRIVING, LEAVING, UNVEILING
from core.objects.records import Object
from core.rolls.consequences import BARRED
from core.tasks.events import TaskClosed, TaskDropped, TaskEvent
from core.tasks.moves import end
from core.tasks.records import Task
from core.tasks.shares import deal_newcomer, undealt
from core.tasks.waiting import task_audience, task_wait
from core.todo.waits import SOURCES, Urgency, Wait, whose

MOST_NAMED = 5

ARRIVING.add(deal_newcomer)


@LEAVING.add
def _close_tasks(draft: Draft, obj: Object) -> list[Message]:
    tasks = [task for _, task in sorted(draft.all(Task).items()) if obj.id in (task.object, task.against)]
    for task in tasks:
        end(draft, task, "closed")
        _tell(draft, TaskDropped, task, task_audience(draft, task))
    if len(tasks) > MOST_NAMED:
        return [plural("{count} open task will close.", "{count} open tasks will close.", len(tasks))]
    return [msg("These open tasks will close: {tasks}.", tasks=listed(task.what for task in tasks))] if tasks else []


@UNVEILING.add
def _keep_secret(draft: Draft, obj: Object) -> None:
    for task in draft.all(Task).values():
        if task.object == obj.id:  # its stakes were written as a secret
            draft.put(task.but(private_to=task_audience(draft, task)))


@BARRED.add
def _close_barred(draft: Draft, obj: Object, what: str) -> None:
    for task in draft.all(Task).values():
        if obj.id in (task.object, task.against) and fold(task.stakes.what) == fold(what):
            end(draft, task, "closed")
            _tell(draft, TaskClosed, task, task.private_to)


def _tell(draft: Draft, event: type[TaskEvent], task: Task, audience: int) -> None:
    if task.vacant:
        draft.tell(TaskClosed.of(task))
    else:
        draft.tell(event.of(task), draft.get(Object, task.object), audience)


@SOURCES[Urgency.TASK].add
def _waiting(draft: Draft, own: bool) -> Iterator[Wait]:
    oldest_first = sorted(draft.all(Task).values(), key=lambda task: task.version)
    seen = (task for task in oldest_first if not task.vacant and draft.sees(task_audience(draft, task)))
    yield from whose(draft, own, (task_wait(draft, task) for task in seen))
    if own:
        yield from (Wait(like, draft.me, part=hero.id) for like, hero in undealt(draft))


@SOURCES[Urgency.OPTIONAL].add
def _left_open(draft: Draft, own: bool) -> Iterator[Wait]:
    """Only the GM can say that nobody else is coming."""
    vacant = (task for task in draft.all(Task).values() if task.vacant)
    yield from whose(draft, own, (Wait(task, draft.campaign.gm) for task in vacant))


@CONTRADICTIONS.add
def _contradictions(draft: Draft) -> Iterator[Contradiction]:
    firsts: dict[int, Task] = {}
    for task in draft.all(Task).values():
        if (first := firsts.setdefault(task.number, task)).common_terms != task.common_terms:
            fault = msg("task {number} would have different terms for different players", number=task.number)
            yield Contradiction(fault, [first, task])
        if task.batch and task.batch != task.id and _is_being_unmade(draft, task.batch):
            name = draft.get(Object, task.object).name
            yield Contradiction(msg("{name} has joined task {number}", name=name, number=task.number), [task])


def _is_being_unmade(draft: Draft, id: int) -> bool:
    before, after = draft.changes.get((Task, id), (None, None))
    return before is not None and isinstance(after, Task) and after.undone


@PLAYS_ON.add
def _plays_on(draft: Draft, record: Record) -> Iterator[bool]:
    if isinstance(record, Task) and record.vacant:
        plain = not (record.chosen or record.context or record.roll or record.private_to)
        yield plain and record.batch == record.id > 0 and record.state in ("open", "closed")
    if isinstance(record, Task) and record.shelf:
        for terms in (record.terms, record.common_terms):
            yield terms.system in GAMES and alike(terms.for_task(draft.rules), terms)
