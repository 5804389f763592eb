"""Who plays which object, and what that lets them do with it."""

from core.basics.refusal import Refusal
from core.basics.secrecy import sees
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects.records import Object, Player


def owns(draft: Draft, obj: Object) -> bool:
    """Whether the caller may change its sheet or hand it on."""
    return draft.is_gm or obj.controller == draft.me


def has_voice(draft: Draft, obj: Object) -> bool:
    """Whether the caller may roll and spend for it."""
    return draft.is_gm or speaks_for(draft, draft.me, obj)


def require_own(draft: Draft, obj: Object) -> Object:
    if not owns(draft, obj):
        raise not_yours(obj)
    return obj


def require_voice(draft: Draft, obj: Object) -> Object:
    if not has_voice(draft, obj):
        raise not_yours(obj)
    return obj


def not_yours(obj: Object) -> Refusal:
    return Refusal(
        msg(
            "{name} isn't yours. Only its player or the GM can do that; /object list shows which are yours.",
            name=obj.name,
        )
    )


def speaks_for(draft: Draft, person: int, obj: Object) -> bool:
    """Its player does, and for a group its owner and any member's player."""
    if person in (obj.controller, player_of(draft, obj)):
        return True
    member_of = obj.is_group and any(member.controller == person for member in members(draft, obj))
    return member_of and sees(person, obj.audience)


def spoken_for(draft: Draft) -> list[Object]:
    """A player's own objects, and the groups that they are in."""
    me, living = draft.me, draft.all(Object).values()
    groups = {obj.group for obj in living if obj.controller == me}
    found = [obj for obj in living if obj.controller == me or (obj.id in groups and sees(me, obj.audience))]
    return sorted(found, key=lambda obj: obj.id)


def player_of(draft: Draft, obj: Object) -> int:
    return lead(draft, obj) or draft.campaign.gm


def lead(draft: Draft, obj: Object) -> int | None:
    """The player who is asked to act for it; None is the GM's side. A group follows its members."""
    if not obj.is_group or obj.hidden:
        return obj.controller
    players = [member.controller for member in members(draft, obj) if member.controller and not member.hidden]
    return players[0] if players and obj.controller not in players else obj.controller


def acting_for(draft: Draft, obj: Object, person: int) -> int:
    """Whose /todo it goes in. Any member's player may act for a group."""
    return draft.me if obj.is_group and not draft.is_gm and speaks_for(draft, draft.me, obj) else person


def members(draft: Draft, group: Object) -> list[Object]:
    return sorted((obj for obj in draft.all(Object).values() if obj.group == group.id), key=lambda obj: obj.id)


def preferences(draft: Draft, person: int) -> Player:
    return draft.all(Player).get(person) or Player(id=person)


def active(draft: Draft, person: int) -> Object | None:
    """The one they chose, or else their first. The seat's objects never become the GM's by default."""
    chosen = _chosen(draft, person)
    viewer = draft.viewer if person == draft.me else person
    if chosen and speaks_for(draft, person, chosen) and sees(viewer, chosen.audience):
        return chosen
    own = (obj for obj in draft.all(Object).values() if obj.controller == person and not obj.is_group)
    return min(own, key=lambda obj: obj.id, default=None)


def party(draft: Draft) -> list[Object]:
    """One public object for each player: the active one where possible. A GM alone at the table counts too."""
    heroes: dict[int, Object] = {}
    for _, obj in sorted(draft.all(Object).items()):
        if obj.controller and not obj.hidden and not obj.is_group:
            heroes.setdefault(obj.controller, obj)
    for person in draft.all(Player):
        chosen = _chosen(draft, person)
        if chosen and chosen.controller == person and not chosen.hidden and not chosen.is_group:
            heroes[person] = chosen
    alone = None if heroes else active(draft, draft.campaign.gm)
    return [alone] if alone and not alone.hidden else list(heroes.values())


def _chosen(draft: Draft, person: int) -> Object | None:
    player = draft.all(Player).get(person)
    return draft.all(Object).get(player.active) if player and player.active else None
