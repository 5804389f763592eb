"""The controls for history and undo."""

from bot.chat.controls import Control


class TurnHistory(Control, name="history"):
    """The page on one side of this line."""

    object: int | None
    entry: int
    line: int
    back: bool


class ShowHistory(Control, name="show_history"):
    pass


class Undo(Control, name="undo"):
    """It names its entry, so that a second click takes back nothing more."""

    entry: int
