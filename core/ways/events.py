"""Ways that were added, changed and dropped."""

from core.basics.words import Message, msg
from core.engine.events import Event


class WayAdded(Event):
    KIND = "way_added"

    def sentence(self) -> Message:
        return msg("New way: {name}.", name=self.name)


class WayChanged(Event):
    KIND = "way_changed"

    def sentence(self) -> Message:
        return msg("The way {name} has changed.", name=self.name)


class WayDropped(Event):
    KIND = "way_dropped"

    def sentence(self) -> Message:
        return msg("The way {name} is gone.", name=self.name)


class GeneralWaysSet(Event):
    KIND = "general_ways_set"

    offered: bool

    def sentence(self) -> Message:
        return msg("The general ways are back.") if self.offered else msg("The general ways are gone.")
