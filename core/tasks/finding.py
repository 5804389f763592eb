"""Finding a task that the caller may see."""

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine import names
from core.engine.draft import Draft
from core.objects import finding as objects
from core.objects.records import Object
from core.tasks.records import Task
from core.tasks.waiting import task_audience


def seen(draft: Draft, id: int) -> Task:
    task = draft.get(Task, id)
    if not draft.sees(task_audience(draft, task)):
        raise Refusal(msg("There is no such task."))
    return task


def open_tasks(draft: Draft) -> list[Task]:
    """By number, with a task for everyone just once."""
    first: dict[int, Task] = {}
    for task in sorted(draft.all(Task).values(), key=lambda task: task.number):
        if task.number > 0 or draft.sees(task_audience(draft, task)):
            first.setdefault(task.number, task)
    return list(first.values())


def number_meant(draft: Draft, typed: str) -> int:
    """From a task's number, or an open task's words."""
    number = text.number(text.fold(typed).removeprefix("task").lstrip(" #"))
    if number is not None:
        return number
    named = [(str(task.what), task.number) for task in open_tasks(draft)]
    if sum(text.fold(what) == text.fold(typed) for what, _ in named) > 1:
        raise Refusal(msg("More than one open task has those words. Pick one from the suggestions."))
    missing = msg("There is no open task called “{name}”.", name=names.quoted(typed))
    return names.pick(missing, typed, named, msg("See /task list."))


def objects_meant(draft: Draft, typed: str) -> list[Object]:
    """One name, or several with commas between. A name that has a comma of its own is read whole."""
    if "," not in typed or objects.candidates(draft, typed):
        return [objects.living_by_name(draft, typed)]
    parts = [part for part in typed.split(",") if text.fold(part)]
    return [objects.living_by_name(draft, part) for part in parts or [typed]]
