"""Which of a battle's waits may be reminded of."""

from core.battles.records import Battle
from core.battles.standing import battle_mover
from core.engine.draft import Draft
from core.objects.records import Object
from core.reminders.waits import stage_of
from core.todo.waits import Wait


@stage_of.register
def _stage(battle: Battle, draft: Draft, wait: Wait) -> str | None:
    """A ping for a hidden fighter would say who plays it."""
    if fallen := battle.fighter(wait.part):
        victor = draft.all(Object).get(fallen.victor or 0)
        return None if victor and victor.hidden else "fate"
    mover = battle_mover(draft, battle)
    if mover is None:
        return f"{battle.round}"
    return None if mover.hidden else f"{battle.round}.{mover.id}.{bool(battle.reeling):d}"
