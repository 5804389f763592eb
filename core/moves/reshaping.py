"""Objects that split, merge, gather into groups and disband. Points may be lost on the way, but never made."""

from typing import NamedTuple

from core import limits, text
from core.draft import Draft
from core.moves import points
from core.moves.making import make, require_free
from core.moves.objects import retire
from core.records import Note, Object, Tally
from core.records.object import Purse
from core.refusal import Refusal
from core.secrecy import narrowest
from core.views import objects


class Shares(NamedTuple):
    """What each heir gets, in the heirs' order. Each damage note names its heir from 1, or 0 to be dropped."""

    karma: list[int]
    fortune: list[int]
    damage: list[int]

    @classmethod
    def typed(cls, karma: str, fortune: str, damage: str) -> "Shares":
        """Points are numbers in a row; damage is a line for each note, which starts with its heir's number."""
        places = [line.replace(":", " ").split()[0] for line in damage.splitlines() if line.strip(": \t")]
        rows = (karma.replace(",", " ").split(), fortune.replace(",", " ").split(), places)
        return cls(*([_share(word) for word in row] for row in rows))


def split(draft: Draft, obj: Object, typed_names: list[str], shares: Shares) -> None:
    """A part with the object's own name is that object, going on."""
    draft.require_gm("split an object")
    names = [text.name(name) for name in typed_names if text.tidy(name)]
    if not 2 <= len(names) <= limits.PARTS or len(set(map(text.fold, names))) < len(names):
        raise Refusal(f"Name from 2 to {limits.PARTS} different parts, one on each line.")
    draft.tell("split", obj, amount=len(names))
    emptied = _empty(draft, obj, "split up")
    if text.fold(obj.name) not in map(text.fold, names):
        retire(draft, emptied, state="split")
    parts = []
    for name in names:
        if text.fold(name) == text.fold(obj.name):
            parts.append(emptied)
        else:
            require_free(draft, name)
            parts.append(make(draft, name, controller=obj.controller, hidden=obj.hidden, stats=obj.stats))
    _share_out(draft, obj, parts, shares)


def merge(draft: Draft, obj: Object, into: Object, karma: int | None = None, fortune: int | None = None) -> None:
    """All its points go along unless the GM says how many. Its damage always does."""
    draft.require_gm("merge objects")
    if obj.id == into.id:
        raise Refusal("An object can't merge into itself. Pick two different ones.")
    draft.tell("merged", obj, into.audience, other=into.name)
    retire(draft, _empty(draft, obj, "merged away"), state="merged")
    carried = [obj.karma if karma is None else karma], [obj.fortune if fortune is None else fortune]
    _share_out(draft, obj, [draft.get(Object, into.id)], Shares(*carried, [1] * len(obj.damage)))


def join(draft: Draft, obj: Object, group_name: str) -> None:
    """A new name makes a new group."""
    objects.require_own(draft, obj)
    if objects.named(draft, group_name):
        group = objects.find(draft, group_name)
    else:
        group = make(draft, text.name(group_name), controller=obj.controller, hidden=obj.hidden, is_group=True)
    if obj.is_group or group.id == obj.id or group.group:
        raise Refusal("A group can't be a member of a group, or of itself. Join its members one by one.")
    if obj.group == group.id:
        raise Refusal(f"{obj.name} is in {group.name} already.")
    if not group.is_group:
        # Members may spend a group's points, so nobody may make a group of what is someone else's.
        if not (draft.is_gm or group.controller == draft.me):
            raise Refusal(f"{group.name} isn't a group yet. Ask the GM to add the first member, or type a new name.")
        if _is_character(draft, group):
            raise Refusal(f"{group.name} is a character in play. Type a new name to make a group, and have both join.")
        group = draft.put(group.but(is_group=True))
    if obj.group:
        _part(draft, obj, draft.get(Object, obj.group))
    draft.tell("joined", draft.put(obj.but(group=group.id)), group.audience, other=group.name)


def leave(draft: Draft, obj: Object) -> None:
    objects.require_own(draft, obj)
    group = draft.all(Object).get(obj.group or 0)
    if group is None or not draft.sees(group.audience):
        raise Refusal(f"{obj.name} isn't in a group. /object join puts it in one.")
    _part(draft, obj, group)


def heirs(draft: Draft, group: Object) -> list[Object]:
    """Those whom the GM must share this group out to. None, if it holds nothing."""
    draft.require_gm("disband a group")
    if not group.is_group:
        raise Refusal(f"{group.name} isn't a group. Perhaps you want /object split or /object kill.")
    return objects.members(draft, group) if group.karma or group.fortune or group.damage else []


def disband(draft: Draft, group: Object, shares: Shares | None = None) -> None:
    members = heirs(draft, group)
    draft.tell("disbanded", group)
    if shares is None:  # with nobody to take them, the notes stay on its sheet
        retire(draft, _empty(draft, group, "disbanded"), state="disbanded", damage=group.damage)
        return
    retire(draft, _empty(draft, group, "disbanded"), state="disbanded")
    _share_out(draft, group, draft.many(Object, [member.id for member in members]), shares)


def _is_character(draft: Draft, obj: Object) -> bool:
    """A player's first or active object, or one of theirs that has rolled or holds points."""
    if obj.controller is None:
        return False
    first = min(each.id for each in draft.all(Object).values() if each.controller == obj.controller)
    chosen = objects.preferences(draft, obj.controller).active
    return obj.id in (first, chosen, *draft.all(Tally)) or bool(obj.karma or obj.fortune)


def _part(draft: Draft, obj: Object, group: Object) -> None:
    draft.tell("left", draft.put(obj.but(group=None)), group.audience, other=group.name)


def _empty(draft: Draft, obj: Object, why: str) -> Object:
    for purse in ("karma", "fortune"):
        if held := obj.points(purse):
            obj = points.adjust(draft, obj, purse, -held, "changed", why)
    return draft.put(obj.but(damage=()))


def _share_out(draft: Draft, source: Object, receivers: list[Object], shares: Shares) -> None:
    amounts: dict[Purse, list[int]] = {"karma": shares.karma, "fortune": shares.fortune}
    for purse, row in amounts.items():
        if len(row) > len(receivers) or min(row, default=0) < 0:
            raise Refusal(f"Give at most {len(receivers)} numbers of points, one each in order, and none below 0.")
        if sum(row) > source.points(purse):
            held = points.worded(purse, source.points(purse))
            raise Refusal(f"{source.name} has only {held}, and you gave out {sum(row):,}. Points are never created.")
    if len(shares.damage) != len(source.damage) or not all(0 <= heir <= len(receivers) for heir in shares.damage):
        raise Refusal(f"Keep a line for each damage note. Start it with 1 to {len(receivers)}, or 0 to drop the note.")
    placed = list(zip(shares.damage, source.damage, strict=True))
    for place, heir in enumerate(receivers):
        reason = f"from {source.name}" if narrowest(heir.audience, source.audience) == heir.audience else "from the GM"
        for purse, row in amounts.items():
            if place < len(row) and row[place]:
                heir = points.adjust(draft, heir, purse, row[place], "changed", reason)
        notes = tuple(Note(text=note.text, fresh=False) for to, note in placed if to == place + 1)
        if notes:
            limits.within(len(heir.damage + notes), limits.LINES, "damage notes", "Heal some with /damage heal first.")
            draft.tell("inherited", draft.put(heir.but(damage=heir.damage + notes)), amount=len(notes))


def _share(word: str) -> int:
    number = text.number(word)
    if number is None:
        raise Refusal(f"“{text.clip(word, 20)}” should be a whole number.")
    return number
