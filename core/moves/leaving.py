"""An object leaves play. What that costs is gathered in sentences, for the GM to agree to first."""

from core import limits, text
from core.archive import RollsOf
from core.draft import Draft
from core.moves import battles
from core.moves.blows import announce
from core.moves.points import worded
from core.records import Battle, Object, Roll, Task
from core.records.object import Purse, State
from core.secrecy import narrowest
from core.views import objects
from core.views.waiting import task_audience


def agree(draft: Draft, question: str, losses: list[str], label: str) -> None:
    if losses:
        draft.confirm("\n".join([question, *losses]), label)


def listed(names: list[str]) -> str:
    return text.clip(", ".join(names), limits.SENTENCE)


def points_lost(obj: Object, purse: Purse, amount: int) -> str:
    return f"{obj.name} will lose {worded(purse, amount)} for good."


def retire(draft: Draft, obj: Object, state: State) -> list[str]:
    """Out of play, and out of everything that was waiting for it. Its members are the caller's business."""
    losses = [*_leave_battle(draft, obj), *_close_tasks(draft, obj), *_forfeit_rolls(draft, obj)]
    if obj.modifiers:
        shown = listed([f"{modifier.value:+} {modifier.reason}" for modifier in obj.modifiers])
        losses.append(f"{obj.name} will lose its modifiers: {shown}.")
        draft.tell("cleared", obj, text=shown)
    if group := draft.all(Object).get(obj.group or 0):
        losses.append(f"{obj.name} will leave {group.name}.")
        draft.tell("left", obj, group.audience, other=group.name)
    draft.put(obj.but(state=state, karma=0, fortune=0, last_changes={}, modifiers=(), group=None))
    return losses


def release_members(draft: Draft, group: Object) -> list[str]:
    members = objects.members(draft, group)
    for member in members:
        draft.tell("left", draft.put(member.but(group=None)), group.audience, other=group.name)
    return [f"These will be in no group: {listed([member.name for member in members])}."] if members else []


def _leave_battle(draft: Draft, obj: Object) -> list[str]:
    battle = draft.current(Battle)
    if not (battle and battle.fighter(obj.id)):
        return []
    battles.withdraw(draft, obj)
    announce(draft, "battle_left", obj)
    return [f"{obj.name} will leave the battle."]


def _close_tasks(draft: Draft, obj: Object) -> list[str]:
    tasks = [task for _, task in sorted(draft.all(Task).items()) if obj.id in (task.object, task.against)]
    for task in tasks:
        draft.put(task.but(state="closed"))
        draft.tell("task_dropped", draft.get(Object, task.object), task_audience(draft, task), text=task.stakes.what)
    return [f"These open tasks will close: {listed([task.stakes.what for task in tasks])}."] if tasks else []


def _forfeit_rolls(draft: Draft, obj: Object) -> list[str]:
    rolls, losses = draft.ask(RollsOf(obj.id)), []
    if holding := [roll for roll in rolls if _holds_back(roll, obj)]:
        losses.append(f"What an unrevealed roll holds back for {obj.name} will be lost, unless you reveal it first.")
        draft.tell("forfeited", obj, narrowest(*(roll.audience for roll in holding)))
    if any(roll.waiting == "stalled" and roll.asking == obj.id for roll in rolls):
        losses.append(f"A roll waits for {obj.name}'s choice, which will pass to the GM.")
    return losses


def _holds_back(roll: Roll, obj: Object) -> bool:
    parties: dict[object, int | None] = {"roller": roll.object, "rival": roll.rival}
    return any(parties.get(each.on, each.on) == obj.id for each in roll.withheld)
