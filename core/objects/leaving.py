"""An object leaves play. What that costs is gathered in sentences, for the GM to agree to first."""

from core.basics import limits, text
from core.engine.draft import Draft
from core.objects import finding as objects
from core.objects.events import Cleared, Left
from core.objects.hooks import LEAVING
from core.objects.points import worded
from core.objects.records import Object, Purse, State


def agree(draft: Draft, question: str, losses: list[str], label: str) -> None:
    if losses:
        draft.confirm("\n".join([question, *losses]), label)


def listed(names: list[str]) -> str:
    return text.clip(", ".join(names), limits.SENTENCE)


def points_lost(obj: Object, purse: Purse, amount: int) -> str:
    return f"{obj.name} will lose {worded(purse, amount)} for good."


def retire(draft: Draft, obj: Object, state: State) -> list[str]:
    """Out of play, and out of everything that was waiting for it. Its members are the caller's business."""
    losses = [str(loss) for loss in LEAVING(draft, obj)]
    if obj.modifiers:
        shown = listed([f"{modifier.value:+} {modifier.reason}" for modifier in obj.modifiers])
        losses.append(f"{obj.name} will lose its modifiers: {shown}.")
        draft.tell(Cleared(what=shown), obj)
    if group := draft.all(Object).get(obj.group or 0):
        losses.append(f"{obj.name} will leave {group.name}.")
        draft.tell(Left(group=group.name), obj, group.audience)
    draft.put(obj.but(state=state, karma=0, fortune=0, last_changes={}, modifiers=(), group=None))
    return losses


def release_members(draft: Draft, group: Object) -> list[str]:
    members = objects.members(draft, group)
    for member in members:
        draft.tell(Left(group=group.name), draft.put(member.but(group=None)), group.audience)
    return [f"These will be in no group: {listed([member.name for member in members])}."] if members else []
