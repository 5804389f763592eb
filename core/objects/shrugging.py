"""A Fortune Token shrugs off what an object has suffered since its last roll: a hit first, or else a damage note."""

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects import damage, players, points
from core.objects.events import Shrugged
from core.objects.hooks import FRESH_HITS, FreshHit
from core.objects.records import Object


def fresh_hit(draft: Draft, obj: Object) -> FreshHit | None:
    return next(FRESH_HITS(draft, obj), None) if obj.fortune else None


def fresh_note(obj: Object) -> int | None:
    """The place of the latest one that it could shrug off."""
    fresh = [place for place, note in enumerate(obj.damage) if note.fresh]
    return fresh[-1] if fresh and obj.fortune else None


def shrug_off(draft: Draft, obj: Object, version: int) -> None:
    players.require_voice(draft, obj)
    take_back, place = fresh_hit(draft, obj), fresh_note(obj)
    if obj.version != version or (take_back is None and place is None):
        raise Refusal(
            msg("{name} has changed since that card was drawn. /fortune shows what can be shrugged off.", name=obj.name)
        )
    obj = points.adjust(draft, obj, "fortune", -1, "spent")
    by_gm = not players.speaks_for(draft, draft.me, obj)
    if take_back:
        take_back(obj, by_gm)
    elif place is not None:
        draft.tell(Shrugged(note=obj.damage[place].text, by_gm=by_gm), damage.remove(draft, obj, place))
