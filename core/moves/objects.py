"""Making objects, and who plays them."""

from typing import Any

from core import limits, text
from core.draft import Draft
from core.moves.leaving import agree, points_lost, release_members, retire
from core.moves.making import make, require_free, require_meant
from core.moves.unveiling import unveil
from core.records import Object
from core.records.object import PURSES
from core.refusal import Refusal
from core.secrecy import TABLE
from core.views import objects


def create(
    draft: Draft,
    name: str,
    description: str | None = None,
    account: int | None = None,
    hidden: bool = False,
    group: bool = False,
) -> Object:
    """The GM's objects belong to the seat."""
    person = draft.me if account is None else draft.person(account)
    if hidden or person != draft.me:
        draft.require_gm("make hidden objects, or objects for someone else")
    return _introduce(draft, name, description, controller=_controller(draft, person), hidden=hidden, is_group=group)


def create_character(draft: Draft, name: str, description: str | None) -> Object:
    """The caller's own, even if they are the GM."""
    obj = _introduce(draft, name, description, controller=draft.me)
    if draft.is_gm:
        draft.put(objects.preferences(draft, draft.me).but(active=obj.id))
    return obj


def use(draft: Draft, obj: Object) -> None:
    if not objects.speaks_for(draft, draft.me, obj):
        if draft.is_gm:
            raise Refusal(f"{obj.name} is a player's. To act for it, name it with a command's object option.")
        raise objects.not_yours(obj)
    draft.put(objects.preferences(draft, draft.me).but(active=obj.id))
    draft.tell("chosen", obj, audience=draft.viewer)


def offer_fortune(draft: Draft, wanted: bool) -> None:
    draft.put(objects.preferences(draft, draft.me).but(offer_fortune=wanted))
    draft.tell("offers_on" if wanted else "offers_off", audience=draft.viewer)


def give(draft: Draft, obj: Object, account: int) -> None:
    objects.require_own(draft, obj)
    person = draft.person(account)
    controller = _controller(draft, person)
    if controller == obj.controller:
        raise Refusal(f"{obj.name} is theirs already.")
    # An older object must not displace the one they got first.
    if (first := objects.active(draft, person)) and obj.id < first.id:
        draft.put(objects.preferences(draft, person).but(active=first.id))
    given = unveil(draft, obj, person, "Give it anyway") if obj.hidden and controller else obj
    draft.tell("given", draft.put(given.but(controller=controller)), person=person)
    if obj.hidden and obj.controller:  # its last player can no longer see it, nor the fact above
        draft.tell("given_up", obj)


def reveal(draft: Draft, obj: Object) -> Object:
    draft.require_gm("reveal an object")
    if not obj.hidden:
        raise Refusal(f"{obj.name} isn't hidden.")
    if obj.alive and any(not twin.hidden for twin in objects.called(draft, obj.name)):
        raise Refusal(f"The table already knows an object called {obj.name}. Rename one with /object edit first.")
    obj = draft.put(unveil(draft, obj, TABLE, "Reveal it anyway").but(hidden=False))
    draft.final = True
    draft.tell("revealed", obj)
    return obj


def kill(draft: Draft, obj: Object) -> None:
    """Points alone go without asking, as the command itself says that they will."""
    draft.require_gm("declare an object dead")
    draft.tell("died", obj)
    lost = []
    for purse in PURSES:
        if held := obj.points(purse):
            draft.tell("karma_changed" if purse == "karma" else "fortune_changed", obj, amount=-held, text="death")
            lost.append(points_lost(obj, purse, held))
    if losses := retire(draft, obj, "dead") + release_members(draft, obj):
        agree(draft, f"Kill {obj.name}?", lost + losses, "Kill")


def _introduce(draft: Draft, name: str, description: str | None, **fields: Any) -> Object:
    name, description = text.name(name), text.maybe(description, "description", limits.SENTENCE)
    require_free(draft, name)
    require_meant(draft, name, [obj.name for obj in objects.visible(draft, draft.viewer)])
    return make(draft, name, descriptions=(description,) if description else (), **fields)


def _controller(draft: Draft, person: int) -> int | None:
    return None if person == draft.campaign.gm else person
