"""What history tells of a change in how a challenge stands."""

from collections.abc import Iterator

from core.challenges import events
from core.challenges.plans import Plan
from core.challenges.standing import Standing
from core.engine.events import Event


def changes(plan: Plan, before: Standing, after: Standing) -> Iterator[Event]:
    name, progress, trouble = plan.name, after.progress - before.progress, after.trouble - before.trouble
    if progress:
        yield events.Progress(name=name, amount=progress, total=after.progress, end=plan.goal)
    if trouble > 0:
        yield events.Trouble(name=name, amount=trouble, total=after.trouble, end=plan.limit)
    if trouble < 0:
        yield events.TroubleLowered(name=name, amount=-trouble, total=after.trouble, end=plan.limit)
    for place, approach in enumerate(plan.approaches):
        if after.status(plan, place) == "open" != before.status(plan, place):
            yield events.ApproachOpened(name=name, approach=approach.name)
        elif place in after.unlocked - before.unlocked:
            yield events.ApproachUnlocked(name=name, approach=approach.name)
        if place in after.closed - before.closed:
            yield events.ApproachClosed(name=name, approach=approach.name)
        if eased := after.eased[place] - before.eased[place]:
            yield events.ApproachEased(name=name, approach=approach.name, amount=eased)
