"""What history keeps of an undo."""

from core.basics.words import Message, msg
from core.engine.events import Event


class Undid(Event):
    KIND = "undid"

    def sentence(self) -> Message:
        if self.name:
            return msg("The GM undid a move by or about {name}.", name=self.name)
        return msg("The GM undid a move.")
