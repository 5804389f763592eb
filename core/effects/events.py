"""Effects that were added and removed."""

from core.basics.text import Label
from core.basics.words import Message, listed, msg
from core.engine.events import Event
from core.games.effects import GENERAL_NAMES, Points, price


class EffectAdded(Event):
    KIND = "effect_added"

    cost: int
    points: Points
    reach: tuple[Label, ...] = ()  # the skill, way and situation that it is for, if any

    def sentence(self) -> Message:
        name, cost, reach = self.name, price(self.cost, self.points), listed(self.reach)
        if self.reach:
            return msg("New effect: {name}, for {price}, only for {reach}.", name=name, price=cost, reach=reach)
        return msg("New effect: {name}, for {price}.", name=name, price=cost)


class EffectRemoved(Event):
    KIND = "effect_removed"

    general: Label = ""  # its key, if it was one of ours

    def sentence(self) -> Message:
        return msg("The effect {name} is gone.", name=GENERAL_NAMES.get(self.general, self.name))
