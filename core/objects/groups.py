"""Joining and leaving groups."""

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects.events import Joined
from core.objects.finding import group_of, living_or_new, visible
from core.objects.leaving import release
from core.objects.making import make
from core.objects.players import owns, preferences, require_own
from core.objects.records import Object
from core.objects.tally import Tally

NO_NESTING = msg("A group can't be a member of a group, or of itself. Join its members one by one.")


def join(draft: Draft, obj: Object, group_name: str) -> None:
    """A new name makes a new group."""
    require_own(draft, obj)
    if obj.is_group:
        raise Refusal(NO_NESTING)
    group = _group_meant(draft, obj, group_name)
    if group.id == obj.id or group.group:
        raise Refusal(NO_NESTING)
    if obj.group == group.id:
        raise Refusal(msg("{name} is in {group} already.", name=obj.name, group=group.name))
    if not group.is_group:
        group = _turn_into_group(draft, group)
    if old := group_of(draft, obj):
        if draft.sees(old.audience):
            warning = msg(
                "{name} is in {old}, and would leave it to join {new}.", name=obj.name, old=old.name, new=group.name
            )
            draft.confirm(warning, msg("Change groups"))
        release(draft, obj, old)
    enrol(draft, obj, group)


def enrol(draft: Draft, obj: Object, group: Object) -> None:
    draft.tell(Joined(group=group.name), draft.put(obj.but(group=group.id)), group.audience)


def leave(draft: Draft, obj: Object) -> None:
    require_own(draft, obj)
    group = group_of(draft, obj)
    if group is None or not draft.sees(group.audience):
        raise Refusal(msg("{name} isn't in a group. /object join puts it in one.", name=obj.name))
    release(draft, obj, group)


def is_character(draft: Draft, obj: Object) -> bool:
    """A player's first or active object, or one of theirs that has rolled or holds points."""
    if obj.controller is None:
        return False
    first = min(each.id for each in draft.all(Object).values() if each.controller == obj.controller)
    chosen = preferences(draft, obj.controller).active
    return obj.id in (first, chosen, *draft.all(Tally)) or bool(obj.karma or obj.fortune)


def _group_meant(draft: Draft, joiner: Object, typed: str) -> Object:
    others = (each for each in visible(draft, draft.viewer) if each.id != joiner.id)
    joinable = [each for each in others if each.is_group or owns(draft, each)]
    found = living_or_new(draft, typed, joinable, msg("Make a new group"))
    return found or make(draft, text.name(typed), controller=joiner.controller, hidden=joiner.hidden, is_group=True)


def _turn_into_group(draft: Draft, obj: Object) -> Object:
    """Members may spend a group's points, so nobody may make a group of what is someone else's."""
    if not owns(draft, obj):
        raise Refusal(
            msg("{name} isn't a group yet. Ask the GM to add the first member, or type a new name.", name=obj.name)
        )
    if is_character(draft, obj):
        raise Refusal(
            msg("{name} is a character in play. Type a new name to make a group, and have both join.", name=obj.name)
        )
    return draft.put(obj.but(is_group=True))
