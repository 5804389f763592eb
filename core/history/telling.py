"""An event in words, where no card of its roll stands beside it."""

from core.basics.words import Message, msg
from core.engine.draft import Draft
from core.engine.events import Event
from core.rolls.events import Rolled
from core.rolls.records import Roll


def retold(draft: Draft, event: Event) -> Message:
    """A roll's event is as secret as what the roll was for."""
    if isinstance(event, Rolled) and (roll := draft.get(Roll, event.roll)).what:
        return msg("{name} rolled for “{what}”.", name=roll.name or draft.mention(roll.person), what=roll.what)
    return event.mention().naming(draft.mention)
