"""How the game says no."""

from core.basics.words import Listed, Message


class Refusal(Exception):
    """A move that may not be made. The message is for the player, and says what to do instead."""

    def __init__(self, message: Message | Listed) -> None:
        super().__init__(message)
        self.message = message
