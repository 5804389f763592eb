"""Carrying out what a roll does to the table."""

from core.basics import limits, text
from core.basics.hooks import Hook
from core.basics.secrecy import GM
from core.engine.draft import Draft
from core.games.shape import Consequence
from core.objects import damage, modifiers, points
from core.objects.events import Barred
from core.objects.reasons import Reason
from core.objects.records import Object
from core.rolls.events import KarmaUnclaimed
from core.rolls.records import Roll
from core.rolls.scenes import in_play

BARRED = Hook[[Draft, Object, str]]()  # from trying that again


def carry_out(draft: Draft, roll: Roll, consequence: Consequence) -> None:
    if roll.context and roll.context.carries_out(draft, roll, consequence):
        return
    obj = in_play(draft, target_of(roll, consequence))
    if obj is None and consequence.is_cost and roll.object is not None:
        obj = draft.get(Object, roll.object)  # a departed object has no points, so this will be refused
    if obj:
        _apply(draft, roll, consequence, obj)
    elif consequence.does == "karma":
        draft.tell(KarmaUnclaimed(), audience=roll.audience)


def target_of(roll: Roll, consequence: Consequence) -> int | None:
    if isinstance(consequence.on, int):
        return consequence.on
    return roll.object if consequence.on == "roller" else roll.rival


def _apply(draft: Draft, roll: Roll, consequence: Consequence, obj: Object) -> None:
    match consequence.does:
        case "karma" | "fortune" as purse:
            # A player may learn where their points went, though not what the blind roll showed.
            audience = (obj.controller or GM) if roll.blind and roll.secret else roll.audience
            how: points.How = "spent" if consequence.is_cost else "earned"
            points.adjust(draft, obj, purse, consequence.amount, how, _why(roll, consequence), audience)
        case "damage":
            damage.inflict(draft, obj, consequence.text)
        case "modifier":
            modifiers.add(draft, obj, consequence.as_modifier())
        case "bar":
            _bar(draft, roll, obj)


def _why(roll: Roll, consequence: Consequence) -> Reason:
    """It shows on the sheet, so a secret roll isn't named."""
    if consequence.is_cost and roll.stakes.what and not roll.secret:
        return Reason(cause="spent_on", text=roll.stakes.what)
    return Reason(cause=consequence.cause, text=consequence.text)


def _bar(draft: Draft, roll: Roll, obj: Object) -> None:
    what = roll.stakes.what
    others = (each for each in obj.barred if text.fold(each) != text.fold(what))
    draft.tell(Barred(what=what), draft.put(obj.but(barred=(*others, what)[-limits.LINES :])))
    BARRED(draft, obj, what)
