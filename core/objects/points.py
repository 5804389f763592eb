"""Karma and Fortune Tokens."""

from typing import Literal

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects import point_events
from core.objects.reasons import FROM_THE_GM, NO_REASON, Reason
from core.objects.records import PURSES, Change, Object, Purse, quantity

How = Literal["earned", "spent", "changed"]
EVENTS: dict[tuple[Purse, How], type[point_events.PointsEvent]] = {
    ("karma", "earned"): point_events.KarmaEarned,
    ("karma", "spent"): point_events.KarmaSpent,
    ("karma", "changed"): point_events.KarmaChanged,
    ("fortune", "earned"): point_events.FortuneEarned,
    ("fortune", "spent"): point_events.FortuneSpent,
    ("fortune", "changed"): point_events.FortuneChanged,
}


def grant(draft: Draft, obj: Object, purse: Purse, amount: int, reason: str | None = None) -> None:
    """A negative amount takes away as many as there are."""
    draft.require_gm()
    typed = text.maybe(reason)
    if amount == 0:
        raise Refusal(msg("Give an amount other than 0. A negative one takes points away."))
    if amount < 0 and not obj.points(purse):
        raise Refusal(
            msg("{name} has {points}, so there is nothing to take.", name=obj.name, points=quantity(purse, 0))
        )
    adjust(draft, obj, purse, max(amount, -obj.points(purse)), "changed", Reason(text=typed) if typed else FROM_THE_GM)


def adjust(
    draft: Draft,
    obj: Object,
    purse: Purse,
    amount: int,
    how: How,
    reason: Reason = NO_REASON,
    audience: int = TABLE,
) -> Object:
    """Every change of points passes here. The reason shows on the sheet, so it must be as public as the object."""
    held = obj.points(purse)
    if how == "earned":  # a roll is never refused for what its dice showed
        amount = min(amount, limits.POINTS - held)
    total = held + amount
    if total < 0:
        raise Refusal(
            msg(
                "{name} has {points}, and that takes {cost:,}.",
                name=obj.name,
                points=quantity(purse, held),
                cost=-amount,
            )
        )
    if total > limits.POINTS:
        raise Refusal(
            msg(
                "The limit is {most:,} points. {name} has {points}.",
                most=limits.POINTS,
                name=obj.name,
                points=quantity(purse, held),
            )
        )
    shown = Reason(cause=how) if how != "changed" and reason == NO_REASON else reason
    obj = obj.but(karma=total) if purse == "karma" else obj.but(fortune=total)
    obj = draft.put(obj.but(last_changes=obj.last_changes | {purse: Change(amount=amount, reason=shown)}))
    draft.tell(EVENTS[purse, how](amount=amount, total=total, reason=reason), obj, audience)
    return obj


def take_all(draft: Draft, obj: Object, reason: Reason) -> Object:
    for purse in PURSES:
        if held := obj.points(purse):
            obj = adjust(draft, obj, purse, -held, "changed", reason)
    return obj
