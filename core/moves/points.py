"""Karma, Fortune Tokens and standing modifiers."""

from typing import Literal, cast

from core import limits, text
from core.draft import Draft
from core.records import Object
from core.records.fact import Kind
from core.records.object import Change, Purse
from core.refusal import Refusal
from core.secrecy import TABLE
from core.sheet import Modifier
from core.views import names

How = Literal["earned", "spent", "changed"]
NO_REASON = "from the GM"


def worded(purse: Purse, amount: int) -> str:
    return f"{amount:,} karma" if purse == "karma" else text.count(amount, "Fortune Token")


def grant(draft: Draft, obj: Object, purse: Purse, amount: int, reason: str | None = None) -> None:
    draft.require_gm("give or take points")
    why = text.maybe(reason, "reason") or NO_REASON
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
    obj = draft.put(obj.but(**{purse: total}, last_changes=obj.last_changes | {purse: change}))
    draft.tell(cast(Kind, f"{purse}_{how}"), obj, audience, amount=amount, total=total, text=reason)
    return obj


def set_modifier(draft: Draft, obj: Object, value: int, reason: str, lasting: bool = False) -> None:
    draft.require_gm("set modifiers")
    if value == 0 or abs(value) > 3:
        raise Refusal("A modifier runs from -3 to +3, and 0 would change nothing. To remove one, use /gm clear.")
    add_modifier(draft, obj, Modifier(value=value, reason=text.name(reason, "reason"), lasting=lasting))


def add_modifier(draft: Draft, obj: Object, modifier: Modifier) -> None:
    remedy = f"The GM can remove some of {obj.name}'s with /gm clear."
    limits.within(len(obj.modifiers) + 1, limits.MODIFIERS, "standing modifiers", remedy)
    tell_modifier(draft, draft.put(obj.but(modifiers=(*obj.modifiers, modifier))), modifier)


def tell_modifier(draft: Draft, obj: Object, modifier: Modifier) -> None:
    draft.tell("lasting_modifier" if modifier.lasting else "modifier", obj, amount=modifier.value, text=modifier.reason)


def clear(draft: Draft, obj: Object, reason: str | None = None) -> None:
    """One standing modifier or barred task, or all of them."""
    draft.require_gm("clear modifiers")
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
    draft.tell("cleared", obj, text=text.clip(", ".join(reasons), limits.SENTENCE))
