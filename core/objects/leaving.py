"""An object leaves play. What that costs is gathered in sentences, for the GM to agree to first."""

from collections.abc import Sequence

from core.basics.words import Message, Words, listed, msg
from core.engine.draft import Draft
from core.objects.events import Cleared, Left, in_brief
from core.objects.finding import group_of
from core.objects.hooks import LEAVING
from core.objects.players import members
from core.objects.records import Object, Purse, State, quantity


def agree(draft: Draft, question: Message, losses: Sequence[Words], label: Message) -> None:
    """Asks only if something would be lost."""
    if losses:
        draft.confirm(listed([question, *losses], "\n"), label)


def points_lost(obj: Object, purse: Purse, amount: int) -> Message:
    return msg("{name} will lose {points} for good.", name=obj.name, points=quantity(purse, amount))


def retire(draft: Draft, obj: Object, state: State) -> list[Words]:
    """Out of play, and out of everything that was waiting for it. Its members are the caller's business."""
    losses = list(LEAVING(draft, obj))
    if obj.modifiers:
        labels = listed(modifier.label for modifier in obj.modifiers)
        losses.append(msg("{name} will lose its modifiers: {modifiers}.", name=obj.name, modifiers=labels))
        draft.tell(Cleared(modifiers=obj.modifiers), obj)
    if group := group_of(draft, obj):
        losses.append(msg("{name} will leave {group}.", name=obj.name, group=group.name))
        draft.tell(Left(group=group.name), obj, group.audience)
    draft.put(obj.but(state=state, karma=0, fortune=0, last_changes={}, modifiers=(), group=None))
    return losses


def release(draft: Draft, member: Object, group: Object) -> None:
    draft.tell(Left(group=group.name), draft.put(member.but(group=None)), group.audience)


def release_members(draft: Draft, group: Object) -> list[Words]:
    released = members(draft, group)
    for member in released:
        release(draft, member, group)
    if not released:
        return []
    return [msg("These will be in no group: {names}.", names=in_brief(member.name for member in released))]
