"""Joining and leaving groups."""

from core.basics import text
from core.basics.refusal import Refusal
from core.engine.draft import Draft
from core.objects import finding as objects
from core.objects.events import Joined, Left
from core.objects.making import make
from core.objects.records import Object
from core.objects.tally import Tally


def join(draft: Draft, obj: Object, group_name: str) -> None:
    """A new name makes a new group."""
    objects.require_own(draft, obj)
    if obj.is_group:
        raise Refusal("A group can't be a member of a group, or of itself. Join its members one by one.")
    seen = objects.visible(draft, draft.viewer)
    joinable = [each for each in seen if each.id != obj.id and (each.is_group or _may_found(draft, each))]
    group = objects.find_or_new(draft, group_name, joinable, "Make a new group")
    if group is None:
        group = make(draft, text.name(group_name), controller=obj.controller, hidden=obj.hidden, is_group=True)
    if group.id == obj.id or group.group:
        raise Refusal("A group can't be a member of a group, or of itself. Join its members one by one.")
    if obj.group == group.id:
        raise Refusal(f"{obj.name} is in {group.name} already.")
    if not group.is_group:
        if not _may_found(draft, group):
            raise Refusal(f"{group.name} isn't a group yet. Ask the GM to add the first member, or type a new name.")
        if is_character(draft, group):
            raise Refusal(f"{group.name} is a character in play. Type a new name to make a group, and have both join.")
        group = draft.put(group.but(is_group=True))
    if old := draft.all(Object).get(obj.group or 0):
        if draft.sees(old.audience):
            warning = f"{obj.name} is in {old.name}, and would leave it to join {group.name}."
            draft.confirm(warning, "Change groups")
        _part(draft, obj, old)
    enrol(draft, obj, group)


def enrol(draft: Draft, obj: Object, group: Object) -> None:
    draft.tell(Joined(group=group.name), draft.put(obj.but(group=group.id)), group.audience)


def leave(draft: Draft, obj: Object) -> None:
    objects.require_own(draft, obj)
    group = draft.all(Object).get(obj.group or 0)
    if group is None or not draft.sees(group.audience):
        raise Refusal(f"{obj.name} isn't in a group. /object join puts it in one.")
    _part(draft, obj, group)


def is_character(draft: Draft, obj: Object) -> bool:
    """A player's first or active object, or one of theirs that has rolled or holds points."""
    if obj.controller is None:
        return False
    first = min(each.id for each in draft.all(Object).values() if each.controller == obj.controller)
    chosen = objects.preferences(draft, obj.controller).active
    return obj.id in (first, chosen, *draft.all(Tally)) or bool(obj.karma or obj.fortune)


def _may_found(draft: Draft, obj: Object) -> bool:
    """Members may spend a group's points, so nobody may make a group of what is someone else's."""
    return draft.is_gm or obj.controller == draft.me


def _part(draft: Draft, obj: Object, group: Object) -> None:
    draft.tell(Left(group=group.name), draft.put(obj.but(group=None)), group.audience)
