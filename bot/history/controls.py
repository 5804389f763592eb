"""The controls on /history."""

from bot.chat.controls import Control


class TurnHistory(Control, name="history"):
    """The page on one side of this line."""

    object: int | None
    entry: int
    line: int
    back: bool
