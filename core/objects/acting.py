"""Which object a command acts for."""

from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.basics.words import Message, msg
from core.engine.draft import Draft
from core.objects.finding import living_by_name, visible
from core.objects.moves import use
from core.objects.players import active
from core.objects.records import Object

MOST_OFFERED = 4


def roller(draft: Draft, typed: str | None) -> Object | None:
    """A roll needs no object."""
    if typed is None:
        return active(draft, draft.me) or _offer_to_play(draft, {"nobody": msg("Roll for nobody")})
    if not draft.in_campaign:
        raise Refusal(msg("Objects live in a campaign, and there is none here. Leave the object out."))
    return living_by_name(draft, typed)


def actor(draft: Draft, typed: str | None) -> Object:
    """For what only an object can do."""
    if typed is None and not active(draft, draft.me):
        _offer_to_play(draft, {})
    return living_by_name(draft, typed)


def _offer_to_play(draft: Draft, otherwise: dict[str, Message]) -> Object | None:
    """A GM with no players is probably trying the bot out, and means the object that they made."""
    if not draft.is_gm or any(obj.controller for obj in draft.all(Object).values()):
        return None
    latest = {str(obj.id): obj for obj in visible(draft, TABLE)[-MOST_OFFERED:]}
    if not latest:
        return None
    options = {key: msg("Play as {name}", name=obj.name) for key, obj in latest.items()}
    chosen = latest.get(draft.choose(msg("You aren't playing any object yet."), options | otherwise))
    if chosen:
        use(draft, chosen)
    return chosen
