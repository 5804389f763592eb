"""Carrying out what a roll does to the table."""

from core.basics import limits, text
from core.basics.hooks import Hook
from core.basics.secrecy import GM
from core.engine.draft import Draft
from core.games.shape import Consequence
from core.games.sheet import Modifier
from core.objects import damage, points
from core.objects.events import Barred
from core.objects.records import Object
from core.rolls.events import KarmaUnclaimed
from core.rolls.records import Roll

BARRED = Hook[[Draft, Object, str]]()  # from trying that again


def carry_out(draft: Draft, roll: Roll, consequence: Consequence) -> None:
    does, amount = consequence.does, consequence.amount
    obj = draft.all(Object).get(target_of(roll, consequence) or 0)
    if roll.context and roll.context.carries_out(draft, roll, consequence):
        return
    if obj is None:
        if consequence.is_cost:  # a departed object has no points, so this is refused
            points.adjust(
                draft, draft.get(Object, roll.object or 0), "karma" if does == "karma" else "fortune", amount, "spent"
            )
        elif does == "karma":
            draft.tell(KarmaUnclaimed(reason=consequence.text), audience=roll.audience)
    elif does == "karma" or does == "fortune":
        # A player may learn where their points went, though not what the blind roll showed.
        audience = (obj.controller or GM) if roll.blind and roll.secret else roll.audience
        points.adjust(draft, obj, does, amount, "spent" if amount < 0 else "earned", _why(roll, consequence), audience)
    elif does == "damage":
        damage.inflict(draft, obj, consequence.text)
    elif does == "modifier":
        points.add_modifier(draft, obj, Modifier(value=amount, reason=consequence.text))
    elif does == "bar":
        _bar(draft, roll, obj)


def target_of(roll: Roll, consequence: Consequence) -> int | None:
    if isinstance(consequence.on, int):
        return consequence.on
    return roll.object if consequence.on == "roller" else roll.rival


def _why(roll: Roll, consequence: Consequence) -> str:
    """It shows on the sheet, so a secret roll isn't named."""
    if consequence.is_cost and roll.stakes.what and not roll.secret:
        return text.clip(f"spent on “{roll.stakes.what}”", limits.SENTENCE)
    return consequence.text


def _bar(draft: Draft, roll: Roll, obj: Object) -> None:
    what = roll.stakes.what
    others = (each for each in obj.barred if text.fold(each) != text.fold(what))
    draft.tell(Barred(what=what), draft.put(obj.but(barred=(*others, what)[-limits.LINES :])))
    BARRED(draft, obj, what)
