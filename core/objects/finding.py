"""Finding objects, and who may do what with them. A hidden object and a missing one look the same."""

import re
from collections import Counter
from dataclasses import dataclass

from core.basics.refusal import Refusal
from core.basics.secrecy import sees
from core.basics.text import fold, matching, tidy
from core.engine.archive import Question
from core.engine.draft import Draft
from core.engine.names import near, ranked, unknown
from core.objects.records import Object, Player


@dataclass(frozen=True)
class Departed(Question[list[Object]]):
    """The latest objects to have left play that the viewer may see; only those with this folded name, if given."""

    viewer: int
    key: str | None = None


NO_OBJECT = "You have no object yet. Make one with /object create, or name one with the object option."
NO_OBJECT_GM = "Say which object, with the object option. To make one your own, see /object use."
HIDDEN = " (hidden)"
GONE = {
    "dead": "is dead",
    "split": "was split up",
    "merged": "was merged into another object",
    "disbanded": "was disbanded",
    "undone": "no longer exists",
}


def visible(draft: Draft, viewer: int) -> list[Object]:
    """The living objects, oldest first."""
    living = draft.all(Object)
    ordered = map(living.__getitem__, sorted(living))
    return [obj for obj in ordered if not obj.hidden or sees(viewer, obj.audience)]


def called(draft: Draft, name: str) -> list[Object]:
    """The living objects that the caller knows by this name. A hidden name reserves nothing, so there may be two."""
    key = fold(name)
    return [obj for obj in draft.all(Object).values() if fold(obj.name) == key and draft.sees(obj.audience)]


def named(draft: Draft, typed: str) -> list[Object]:
    """By name, or by the name and id that tell twins apart."""
    found = called(draft, typed)
    if not found and (tagged := re.fullmatch(r"(.+) #([0-9]{1,9})", fold(typed))):
        found = [obj for obj in called(draft, tagged[1]) if obj.id == int(tagged[2])]
    if len({obj.hidden for obj in found}) == 1:  # a hidden twin must be asked about, however it is spelled
        return matching(typed, ((obj.name, obj) for obj in found)) or found
    return found


def look_up(draft: Draft, typed: str | None) -> Object:
    """The object with this name, living or not, or else the caller's active one."""
    if typed is None:
        if obj := active(draft, draft.me):
            return obj
        raise Refusal(NO_OBJECT_GM if draft.is_gm else NO_OBJECT)
    found = named(draft, typed) or draft.ask(Departed(draft.viewer, fold(typed)))[:1]
    if not found:
        names = [obj.name for obj in visible(draft, draft.viewer)]
        raise unknown("object called", typed, names, "See /object list, or make it with /object create.")
    if len(found) > 1:
        twins = " or ".join(f"“{_tagged(obj)}”" + " for the hidden one" * obj.hidden for obj in found[:3])
        raise Refusal(f"More than one object has that name. Type {twins}.")
    draft.named_secret |= found[0].hidden
    return found[0]


def find(draft: Draft, typed: str | None) -> Object:
    return _living(look_up(draft, typed))


def find_or_new(draft: Draft, typed: str, among: list[Object], make: str) -> Object | None:
    """None if a new one is meant. A near miss of one of `among` is asked about, with `make` as the other answer."""
    if named(draft, typed):
        return find(draft, typed)
    alike = {str(among[place].id): among[place] for place in near(typed, [obj.name for obj in among])}
    if not alike:
        return None
    options = {key: obj.name for key, obj in alike.items()} | {"new": make}
    return alike.get(draft.choose(f"Nothing is called “{tidy(typed)}”. Which did you mean?", options))


def by_id(draft: Draft, id: int) -> Object:
    """For a button's object, living or not."""
    obj = draft.get(Object, id)
    if not draft.sees(obj.audience):
        raise Refusal("This campaign has no such object.")
    return obj


def living(draft: Draft, id: int) -> Object:
    return _living(by_id(draft, id))


def require_own(draft: Draft, obj: Object) -> Object:
    if not (draft.is_gm or obj.controller == draft.me):
        raise not_yours(obj)
    return obj


def require_voice(draft: Draft, obj: Object) -> Object:
    if not (draft.is_gm or speaks_for(draft, draft.me, obj)):
        raise not_yours(obj)
    return obj


def not_yours(obj: Object) -> Refusal:
    return Refusal(
        f"{obj.name} isn't yours. Only its player or the GM can do that; /object list shows which are yours."
    )


def speaks_for(draft: Draft, person: int, obj: Object) -> bool:
    """Its player does, and for a group any member's player."""
    if player_of(draft, obj) == person:
        return True
    member_of = obj.is_group and any(member.controller == person for member in members(draft, obj))
    return member_of and sees(person, obj.audience)


def spoken_for(draft: Draft) -> list[Object]:
    """A player's own objects, and the groups that they are in."""
    me = draft.me
    groups = {obj.group for obj in draft.all(Object).values() if obj.controller == me}
    return [obj for obj in visible(draft, me) if obj.controller == me or obj.id in groups]


def player_of(draft: Draft, obj: Object) -> int:
    return lead(draft, obj) or draft.campaign.gm


def lead(draft: Draft, obj: Object) -> int | None:
    """The player who is asked to act for it; None is the GM's side. A group follows its members."""
    if not obj.is_group or obj.hidden:
        return obj.controller
    players = [member.controller for member in members(draft, obj) if member.controller and not member.hidden]
    return players[0] if players and obj.controller not in players else obj.controller


def members(draft: Draft, group: Object) -> list[Object]:
    return sorted((obj for obj in draft.all(Object).values() if obj.group == group.id), key=lambda obj: obj.id)


def preferences(draft: Draft, person: int) -> Player:
    return draft.all(Player).get(person) or Player(id=person)


def active(draft: Draft, person: int) -> Object | None:
    """The one they chose, or else their first. The seat's objects never become the GM's by default."""
    player = draft.all(Player).get(person)
    chosen = draft.all(Object).get(player.active or 0) if player else None
    viewer = draft.viewer if person == draft.me else person
    if chosen and speaks_for(draft, person, chosen) and sees(viewer, chosen.audience):
        return chosen
    own = (obj for obj in draft.all(Object).values() if obj.controller == person and not obj.is_group)
    return min(own, key=lambda obj: obj.id, default=None)


def party(draft: Draft) -> list[Object]:
    """One public object for each player: the active one where possible. A GM alone at the table counts too."""
    heroes: dict[int, Object] = {}
    for obj in visible(draft, 0):
        if obj.controller and not obj.is_group:
            heroes.setdefault(obj.controller, obj)
    for person, player in draft.all(Player).items():
        chosen = draft.all(Object).get(player.active or 0)
        if chosen and chosen.controller == person and not chosen.hidden and not chosen.is_group:
            heroes[person] = chosen
    alone = None if heroes else active(draft, draft.campaign.gm)
    return [alone] if alone and not alone.hidden else list(heroes.values())


def suggestions(draft: Draft, typed: str, objects: list[Object], limit: int) -> list[tuple[str, str]]:
    """Labels, and the text that finds each object again. The caller's own come first."""
    me = draft.me
    ordered = [obj for obj in objects if obj.controller == me] + [obj for obj in objects if obj.controller != me]
    best = [ordered[place] for place in ranked(typed, [obj.name for obj in ordered], limit)]
    bearers = Counter(fold(obj.name) for obj in visible(draft, draft.viewer))
    found = []
    for obj in best:
        mark = HIDDEN if obj.hidden else ""
        unclear = bearers[fold(obj.name)] > 1 or (mark and bearers[fold(obj.name + mark)])
        value = _tagged(obj) if unclear else obj.name
        found.append((value + mark, value))
    return found


def _tagged(obj: Object) -> str:
    return f"{obj.name} #{obj.id}"


def _living(obj: Object) -> Object:
    if not obj.alive:
        raise Refusal(f"{obj.name} {GONE[obj.state]}. Pick a living object from /object list.")
    return obj


def acting_for(draft: Draft, obj: Object, person: int) -> int:
    """Whose /todo it goes in. Any member's player may act for a group."""
    return draft.me if obj.is_group and not draft.is_gm and speaks_for(draft, draft.me, obj) else person
