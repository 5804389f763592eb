"""Karma, Fortune Tokens and standing modifiers."""

from collections.abc import Callable
from typing import Literal

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.engine import names
from core.engine.draft import Draft
from core.engine.events import Event
from core.games.sheet import Modifier
from core.objects import events
from core.objects.events import Cleared, Modified, ModifiedUntilCleared
from core.objects.records import Change, Object, Purse

How = Literal["earned", "spent", "changed"]
NO_REASON = "from the GM"
TOLD: dict[tuple[Purse, How], Callable[..., Event]] = {
    ("karma", "earned"): events.KarmaEarned,
    ("karma", "spent"): events.KarmaSpent,
    ("karma", "changed"): events.KarmaChanged,
    ("fortune", "earned"): events.FortuneEarned,
    ("fortune", "spent"): events.FortuneSpent,
    ("fortune", "changed"): events.FortuneChanged,
}


def worded(purse: Purse, amount: int) -> str:
    return f"{amount:,} karma" if purse == "karma" else text.count(amount, "Fortune Token")


def grant(draft: Draft, obj: Object, purse: Purse, amount: int, reason: str | None = None) -> None:
    draft.require_gm()
    why = text.maybe(reason) or NO_REASON
    if amount == 0:
        raise Refusal("Give an amount other than 0. A negative one takes points away.")
    if amount < 0 and not obj.points(purse):
        raise Refusal(f"{obj.name} has {worded(purse, 0)}, so there is nothing to take.")
    adjust(draft, obj, purse, max(amount, -obj.points(purse)), "changed", why)


def adjust(
    draft: Draft, obj: Object, purse: Purse, amount: int, how: How, reason: str = "", audience: int = TABLE
) -> Object:
    """Every change of points passes here. The reason shows on the sheet, so it must be as public as the object."""
    if how == "earned":  # a roll is never refused for what its dice showed
        amount = min(amount, limits.POINTS - obj.points(purse))
    total = obj.points(purse) + amount
    if total < 0:
        raise Refusal(f"{obj.name} has {worded(purse, obj.points(purse))}, and that takes {-amount:,}.")
    limits.within(total, limits.POINTS, "points", f"{obj.name} has {worded(purse, obj.points(purse))}.")
    change = Change(amount=amount, reason=reason or how)
    obj = obj.but(karma=total) if purse == "karma" else obj.but(fortune=total)
    obj = draft.put(obj.but(last_changes=obj.last_changes | {purse: change}))
    draft.tell(TOLD[purse, how](amount=amount, total=total, reason=reason), obj, audience)
    return obj


def set_modifier(draft: Draft, obj: Object, value: int, reason: str, lasting: bool = False) -> None:
    draft.require_gm()
    if value == 0 or abs(value) > 3:
        raise Refusal("A modifier runs from -3 to +3, and 0 would change nothing. To remove one, use /gm clear.")
    add_modifier(draft, obj, Modifier(value=value, reason=text.name(reason), lasting=lasting))


def add_modifier(draft: Draft, obj: Object, modifier: Modifier) -> None:
    remedy = f"The GM can remove some of {obj.name}'s with /gm clear."
    limits.within(len(obj.modifiers) + 1, limits.MODIFIERS, "standing modifiers", remedy)
    tell_modifier(draft, draft.put(obj.but(modifiers=(*obj.modifiers, modifier))), modifier)


def tell_modifier(draft: Draft, obj: Object, modifier: Modifier) -> None:
    draft.tell(
        (ModifiedUntilCleared if modifier.lasting else Modified)(value=modifier.value, reason=modifier.reason), obj
    )


def clear(draft: Draft, obj: Object, reason: str | None = None) -> None:
    """One standing modifier or barred task, or all of them."""
    draft.require_gm()
    modifiers, barred = list(obj.modifiers), list(obj.barred)
    reasons = [modifier.reason for modifier in modifiers] + barred
    if not reasons:
        raise Refusal(f"{obj.name} has no standing modifiers.")
    if reason is None:
        modifiers, barred = [], []
    else:
        labels = [text.clip(each, 100) for each in reasons]
        place = names.pick(
            "modifier called", reason, zip(labels, range(len(reasons)), strict=True), "See /object show."
        )
        reasons = [reasons[place]]
        if place < len(modifiers):
            del modifiers[place]
        else:
            del barred[place - len(modifiers)]
    obj = draft.put(obj.but(modifiers=tuple(modifiers), barred=tuple(barred)))
    draft.tell(Cleared(what=text.clip(", ".join(reasons), limits.SENTENCE)), obj)
