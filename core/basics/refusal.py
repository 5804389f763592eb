"""How the game says no."""

from core.basics.faults import explain as explain
from core.basics.words import Words


class Refusal(Exception):
    """A move that may not be made. The message is plain text for the player, and says what to do instead."""

    def __init__(self, message: Words) -> None:
        super().__init__(message)
        self.message = message
