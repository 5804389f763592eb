"""What /play shows of the table, for its caller."""

from typing import NamedTuple

from core.basics.words import Message
from core.engine.draft import Draft
from core.objects import players
from core.objects.finding import visible
from core.objects.records import PURSES, Object, quantity

PARTY_SHOWN = 8


class Glance(NamedTuple):
    """How an object is doing."""

    id: int
    name: str
    hidden: bool
    points: list[Message]  # those that it has any of
    damage: list[str]
    modifiers: list[Message]


class Party(NamedTuple):
    campaign: str
    members: list[Glance]
    more: int


class Role(NamedTuple):
    id: int
    name: str
    hidden: bool


def glance(obj: Object) -> Glance:
    points = [quantity(purse, obj.points(purse)) for purse in PURSES if obj.points(purse)]
    return Glance(
        obj.id,
        obj.label,
        obj.hidden,
        points,
        [note.text for note in obj.damage],
        [each.label for each in obj.modifiers],
    )


def party(draft: Draft) -> Party:
    draft.require_gm()
    active = {obj.id: obj for obj in players.party(draft)}  # these come first, so that every player is shown
    played = (obj for obj in draft.all(Object).values() if obj.controller and not (obj.hidden or obj.is_group))
    members = [*active.values(), *sorted((obj for obj in played if obj.id not in active), key=lambda obj: obj.id)]
    return Party(draft.campaign.name, [*map(glance, members[:PARTY_SHOWN])], len(members[PARTY_SHOWN:]))


def roles(draft: Draft) -> list[Role]:
    """The objects that the caller may act for. The GM's own come first."""
    found = visible(draft, draft.viewer) if draft.is_gm else players.spoken_for(draft)
    found = sorted(found, key=lambda obj: obj.controller not in (None, draft.me))
    return [Role(obj.id, obj.label, obj.hidden) for obj in found]
