"""Which object a command acts for."""

from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.objects import finding as objects
from core.objects.moves import use
from core.objects.records import Object

MOST_OFFERED = 4


def roller(draft: Draft, typed: str | None) -> Object | None:
    """A roll needs no object."""
    if typed is None:
        return objects.active(draft, draft.me) or _offer_to_play(draft, {"nobody": "Roll for nobody"})
    if not draft.in_campaign:
        raise Refusal("Objects live in a campaign, and there is none here. Leave the object out.")
    return objects.find(draft, typed)


def actor(draft: Draft, typed: str | None) -> Object:
    if typed is None and not objects.active(draft, draft.me):
        _offer_to_play(draft, {})
    return objects.find(draft, typed)


def _offer_to_play(draft: Draft, otherwise: dict[str, str]) -> Object | None:
    """A GM with no players is probably trying the bot out, and means the object that they made."""
    if not draft.is_gm or any(obj.controller for obj in draft.all(Object).values()):
        return None
    latest = {str(obj.id): obj for obj in objects.visible(draft, TABLE)[-MOST_OFFERED:]}
    if not latest:
        return None
    options = {key: f"Play as {obj.name}" for key, obj in latest.items()}
    chosen = latest.get(draft.choose("You aren't playing any object yet.", options | otherwise))
    if chosen:
        use(draft, chosen)
    return chosen
