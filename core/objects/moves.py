"""Making objects, and who plays them."""

from typing import Any

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.objects import finding as objects
from core.objects.events import (
    Chosen,
    Died,
    FortuneChanged,
    Given,
    GivenUp,
    KarmaChanged,
    OffersOff,
    OffersOn,
    Revealed,
)
from core.objects.leaving import agree, points_lost, release_members, retire
from core.objects.making import make, require_free, require_meant
from core.objects.records import PURSES, Object
from core.objects.unveiling import unveil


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
        draft.require_gm()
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
    draft.tell(Chosen(), obj, audience=draft.viewer)


def offer_fortune(draft: Draft, wanted: bool) -> None:
    draft.put(objects.preferences(draft, draft.me).but(offer_fortune=wanted))
    draft.tell((OffersOn if wanted else OffersOff)(), audience=draft.viewer)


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
    draft.tell(Given(person=person), draft.put(given.but(controller=controller)))
    if obj.hidden and obj.controller:  # its last player can no longer see it, nor the event above
        draft.tell(GivenUp(), obj)


def reveal(draft: Draft, obj: Object) -> Object:
    draft.require_gm()
    if not obj.hidden:
        raise Refusal(f"{obj.name} isn't hidden.")
    if obj.alive and any(not twin.hidden for twin in objects.called(draft, obj.name)):
        raise Refusal(f"The table already knows an object called {obj.name}. Rename one with /object edit first.")
    obj = draft.put(unveil(draft, obj, TABLE, "Reveal it anyway").but(hidden=False))
    draft.final = True
    draft.tell(Revealed(), obj)
    return obj


def kill(draft: Draft, obj: Object) -> None:
    """Points alone go without asking, as the command itself says that they will."""
    draft.require_gm()
    draft.tell(Died(), obj)
    lost = []
    for purse in PURSES:
        if held := obj.points(purse):
            draft.tell(
                (KarmaChanged if purse == "karma" else FortuneChanged)(amount=-held, reason="death", total=0), obj
            )
            lost.append(points_lost(obj, purse, held))
    if losses := retire(draft, obj, "dead") + release_members(draft, obj):
        agree(draft, f"Kill {obj.name}?", lost + losses, "Kill")


def _introduce(draft: Draft, name: str, description: str | None, **fields: Any) -> Object:
    name, description = text.name(name), text.maybe(description, limits.SENTENCE)
    require_free(draft, name)
    require_meant(draft, name, [obj.name for obj in objects.visible(draft, draft.viewer)])
    return make(draft, name, descriptions=(description,) if description else (), **fields)


def _controller(draft: Draft, person: int) -> int | None:
    return None if person == draft.campaign.gm else person
