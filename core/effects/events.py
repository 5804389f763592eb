"""What history keeps."""

from core.basics.text import Label
from core.basics.words import Message, msg
from core.engine.events import Event


class EffectAdded(Event):
    KIND = "effect_added"

    cost: int
    points: Label

    def sentence(self) -> Message:
        return msg("New effect: {name}, for {cost} {points}.", name=self.name, cost=self.cost, points=self.points)


class EffectRemoved(Event):
    KIND = "effect_removed"

    def sentence(self) -> Message:
        return msg("The effect {name} is gone.", name=self.name)
