"""Controls that any feature's cards may post."""

from bot.chat.controls import Control


class Open(Control, name="open"):
    """Gives the caller a private copy of a record's card."""

    kind: str
    id: int | None = None  # None on a menu, whose pick is the id


class Todo(Control, name="todo"):
    page: int = 0


class Nudge(Control, name="nudge"):
    person: int
    about: str = ""  # only keeps the ids on one card apart
