"""What must hold between records. Ordinary moves keep it by construction; an undo or an import is checked."""

from collections.abc import Iterator

from core import limits
from core.archive import RollsOf
from core.draft import Draft
from core.records import Battle, Challenge, HouseEffect, Object, Record, Roll, Tally, Task
from core.text import spelling


def contradictions(draft: Draft) -> Iterator[tuple[str, list[Record]]]:
    """Each fault, with the records that take part in it."""
    living = draft.all(Object)
    for holder, object_id in _references(draft):
        if object_id not in living:
            yield (
                f"{holder.KIND} {holder.id} needs an object that is not in play",
                [holder, *draft.many(Object, [object_id])],
            )
    for obj in draft.changed(Object):
        if obj.state == "undone":
            yield from ((f"{obj.name} has rolled", [trace]) for trace in _rolls_of(draft, obj))
    yield from _out_of_step(draft)
    names: dict[tuple[str, int], Object] = {}
    for obj in living.values():
        twin = names.setdefault((spelling(obj.name), obj.id if obj.hidden else 0), obj)
        if twin is not obj:
            yield f"two objects are called {obj.name}", [twin, obj]
        if obj.group and obj.group in living and not living[obj.group].is_group:
            yield f"{obj.name} is a member of something that is not a group", [obj, living[obj.group]]
    most: dict[type[Record], int] = {
        Object: limits.OBJECTS,
        Task: limits.OPEN_TASKS,
        HouseEffect: limits.EFFECTS,
        Battle: 1,
        Challenge: 1,
    }
    for kind, limit in most.items():
        if len(draft.all(kind)) > limit:
            yield f"more than {limit:,} of the kind “{kind.KIND}” would be in play", list(draft.all(kind).values())


def _rolls_of(draft: Draft, obj: Object) -> Iterator[Record]:
    """Its tally, and the rolls that are not counted in it yet."""
    if (tally := draft.all(Tally).get(obj.id)) and tally.rolls:
        yield tally
    for roll in draft.ask(RollsOf(obj.id)):
        if not draft.get(Roll, roll.id).void:
            yield roll


def _out_of_step(draft: Draft) -> Iterator[tuple[str, list[Record]]]:
    firsts: dict[int, Task] = {}
    for task in draft.all(Task).values():
        if (first := firsts.setdefault(task.number, task)).terms != task.terms:
            yield f"task {task.number} would have different terms for different players", [first, task]
    for battle in draft.all(Battle).values():
        if battle.task and not (task := draft.get(Task, battle.task)).shelf:
            roll = draft.get(Roll, task.roll) if task.roll else None
            if roll is None or roll.result.decided:
                yield "the battle would wait for a roll that is over", [roll or task]


def _references(draft: Draft) -> Iterator[tuple[Record, int]]:
    for obj in draft.all(Object).values():
        if obj.group:
            yield obj, obj.group
    for task in draft.all(Task).values():
        yield from ((task, id) for id in (task.object, task.against) if id is not None)
    for battle in draft.all(Battle).values():
        yield from ((battle, fighter.object) for fighter in battle.fighters)
