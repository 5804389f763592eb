"""Effects that were added and removed."""

from core.basics.text import Label
from core.basics.words import Message, msg
from core.engine.events import Event
from core.games.effects import GENERAL_NAMES, Points, price


class EffectAdded(Event):
    KIND = "effect_added"

    cost: int
    points: Points

    def sentence(self) -> Message:
        return msg("New effect: {name}, for {price}.", name=self.name, price=price(self.cost, self.points))


class EffectRemoved(Event):
    KIND = "effect_removed"

    general: Label = ""  # its key, if it was one of ours

    def sentence(self) -> Message:
        return msg("The effect {name} is gone.", name=GENERAL_NAMES.get(self.general, self.name))
