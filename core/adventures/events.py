"""What history tells of ready-made characters. Taking one is told as any new character is."""

from pydantic import Field

from core.basics import limits
from core.basics.text import Name
from core.basics.words import Message, listed, msg
from core.engine.events import Event


class Offered(Event):
    KIND = "characters_offered"

    names: tuple[Name, ...] = Field(max_length=limits.READY_MADE)

    def sentence(self) -> Message:
        return msg("Ready-made characters are on offer: {names}.", names=listed(self.names))


class OfferWithdrawn(Event):
    KIND = "characters_withdrawn"

    def sentence(self) -> Message:
        return msg("The ready-made characters are no longer on offer.")
