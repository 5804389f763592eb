"""Objects that split, merge and disband. What they had is carried over, or the GM first agrees to lose it."""

import re
from collections.abc import Mapping

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.engine.draft import Draft
from core.games.sheet import Sheet, Stat, describe
from core.objects import finding as objects
from core.objects import groups, points, sharing
from core.objects.events import Barred, Cleared, Disbanded, Left, LeftPlay, Merged, Split, StatsInherited, StatsLeft
from core.objects.hooks import INHERITING
from core.objects.leaving import agree, listed, release_members, retire
from core.objects.making import make, require_free
from core.objects.records import PURSES, Object
from core.objects.sheet_text.marks import BULLETS
from core.objects.unveiling import without_past

COPIED = ("controller", "hidden", "stats", "modifiers", "barred", "is_group")
LIST_MARK = re.compile(rf"([-–—*+{BULLETS}]|[0-9]+[.)]) ")


def split(draft: Draft, obj: Object, typed_names: list[str], typed_points: Mapping[str, str]) -> None:
    """A part with the object's own name is that object, going on."""
    draft.require_gm()
    names = _part_names(typed_names)
    if not 2 <= len(names) <= limits.PARTS or len(set(map(text.fold, names))) < len(names):
        raise Refusal(f"Name from 2 to {limits.PARTS} different parts, one on each line.")
    shares = sharing.read_shares(typed_points, names)
    draft.tell(Split(parts=len(names)), obj)
    emptied, losses = _empty(draft, obj, "split up"), []
    if text.fold(obj.name) not in map(text.fold, names):
        losses += retire(draft, emptied.but(modifiers=(), group=None), "split")
    parts = [emptied if text.fold(name) == text.fold(obj.name) else _new_part(draft, obj, name) for name in names]
    losses += sharing.give_points(draft, obj, parts, shares)
    losses += sharing.deal_notes(draft, obj, parts)
    _deal_members(draft, obj, parts)
    agree(draft, f"Split {obj.name}?", losses, "Split")


def merge(draft: Draft, obj: Object, into: Object, karma: int | None = None, fortune: int | None = None) -> None:
    """All its points go along unless the GM says how many. Its damage always does."""
    draft.require_gm()
    if obj.id == into.id:
        raise Refusal("An object can't merge into itself. Pick two different ones.")
    draft.tell(Merged(into=into.name), obj, into.audience)
    openly = sharing.keeps_secret(into, obj)
    if not openly:
        draft.tell(LeftPlay(), obj)
    emptied = _empty(draft, obj, "merged away" if openly else "")
    losses = _merge_members(draft, obj, into) + _merge_sheets(draft, obj, draft.get(Object, into.id))
    stays_in_group = obj.group in (into.id, into.group)
    losses += retire(draft, emptied.but(modifiers=(), group=None if stays_in_group else obj.group), "merged")
    shares: sharing.Shares = {
        "karma": [obj.karma if karma is None else karma],
        "fortune": [obj.fortune if fortune is None else fortune],
    }
    losses += sharing.give_points(draft, obj, [into], shares)
    losses += sharing.give_notes(draft, obj, into, list(obj.damage))
    agree(draft, f"Merge {obj.name} into {into.name}?", losses, "Merge")


def heirs(draft: Draft, group: Object) -> list[Object]:
    draft.require_gm()
    if not group.is_group:
        raise Refusal(f"{group.name} isn't a group. Perhaps you want /object split or /object kill.")
    return objects.members(draft, group)


def heir_names(members: list[Object]) -> list[str]:
    """A hidden member may have another's name."""
    keys = [text.fold(member.name) for member in members]
    return [f"{each.name} #{each.id}" if keys.count(text.fold(each.name)) > 1 else each.name for each in members]


def disband(draft: Draft, group: Object, typed_points: Mapping[str, str]) -> None:
    members = heirs(draft, group)
    shares = sharing.read_shares(typed_points, heir_names(members))
    draft.tell(Disbanded(), group)
    emptied = _empty(draft, group, "disbanded")
    # With nobody to take them, the notes stay on its sheet.
    losses = retire(draft, emptied if members else emptied.but(damage=group.damage), "disbanded")
    losses += _leave_stats(draft, group, list(group.stats))
    losses += sharing.give_points(draft, group, members, shares)
    losses += sharing.deal_notes(draft, group, members) if members else []
    if bars := listed(list(group.barred)):
        losses.append(f"{group.name}'s bars won't pass to its members: {bars}.")
        draft.tell(Cleared(what=bars), group)
    release_members(draft, group)
    agree(draft, f"Disband {group.name}?", losses, "Disband")


def _empty(draft: Draft, obj: Object, why: str) -> Object:
    for purse in PURSES:
        if held := obj.points(purse):
            obj = points.adjust(draft, obj, purse, -held, "changed", why)
    return draft.put(obj.but(damage=()))


def _part_names(typed: list[str]) -> list[str]:
    """Bullets or numbers on every line are a list's, and no part of the names."""
    lines = [line for line in map(text.tidy, typed) if line]
    if all(map(LIST_MARK.match, lines)):
        lines = [LIST_MARK.sub("", line, count=1) for line in lines]
    return [text.name(line) for line in lines]


def _new_part(draft: Draft, whole: Object, name: str) -> Object:
    require_free(draft, name)
    part = make(draft, name, **{field: getattr(whole, field) for field in COPIED})
    INHERITING(draft, whole, part)
    if whole.group:
        groups.enrol(draft, part, draft.get(Object, whole.group))
    return part


def _deal_members(draft: Draft, group: Object, parts: list[Object]) -> None:
    members = objects.members(draft, group)
    questions = [f"Which part does {name} go with?" for name in heir_names(members)]
    overall = f"Which part do {group.name}'s {len(members)} members go with?"
    for member, part in zip(members, sharing.deal(draft, overall, questions, parts, "No group"), strict=True):
        if part is None:
            draft.tell(Left(group=group.name), draft.put(member.but(group=None)), group.audience)
        elif part.id != group.id:
            groups.enrol(draft, member, part)


def _merge_members(draft: Draft, group: Object, into: Object) -> list[str]:
    """They go along if they could have joined, and their joining gives no secret away."""
    if into.group == group.id:
        into = draft.put(into.but(group=None))
    members = objects.members(draft, group)
    can_hold = into.is_group or not (into.group or groups.is_character(draft, into))
    if not (members and can_hold and sharing.keeps_secret(group, into)):
        return release_members(draft, group)
    losses = [] if into.is_group else [f"{into.name} will become a group, whose members can spend its points."]
    into = draft.put(into.but(is_group=True))
    for member in members:
        groups.enrol(draft, member, into)
    return losses


def _merge_sheets(draft: Draft, obj: Object, into: Object) -> list[str]:
    """Modifiers and bars go along, and the stats that it lacks. A hidden object's stats and reasons don't."""
    openly, sheet = sharing.keeps_secret(obj, into), Sheet(stats=into.stats)
    source = obj if openly else without_past(obj)
    stats = [stat for stat in obj.stats if openly and not sheet.stat(stat.name)]
    bars = [what for what in obj.barred if what not in into.barred]
    merged = into.but(
        stats=(*into.stats, *stats),
        modifiers=(*into.modifiers, *(each for each in source.modifiers if each not in into.modifiers)),
        barred=(*into.barred, *bars),
    )
    limits.within(len(merged.stats), limits.LINES, "stats", "Remove some with /object unstat first.")
    limits.within(len(merged.modifiers), limits.MODIFIERS, "standing modifiers", "Remove some with /gm clear first.")
    limits.within(len(merged.barred), limits.LINES, "bars", "Remove some with /gm clear first.")
    merged = draft.put(merged)
    INHERITING(draft, obj, merged)
    if stats:
        draft.tell(StatsInherited(stats=listed([describe(stat) for stat in stats])), merged)
    for modifier in merged.modifiers[len(into.modifiers) :]:
        points.tell_modifier(draft, merged, modifier)
    for what in bars:
        draft.tell(Barred(what=what), merged)
    kept = {(text.fold(stat.name), stat.value, extra) for stat in merged.stats for extra in (stat.magnificent, "")}
    left = [stat for stat in obj.stats if (text.fold(stat.name), stat.value, stat.magnificent) not in kept]
    return _leave_stats(draft, obj, left)


def _leave_stats(draft: Draft, obj: Object, stats: list[Stat]) -> list[str]:
    if not stats:
        return []
    shown = listed([describe(stat) for stat in stats])
    draft.tell(StatsLeft(stats=shown), obj)
    return [f"Nobody will take on these stats of {obj.name}'s: {shown}."]
