"""Cards that stay true: public ones whatever changes them, and private panels after their own buttons."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.card import Card, Shows
from core.engine.draft import Draft
from core.engine.record import Record
from core.engine.watching import Watched

Drawing = Callable[[Draft, int], Card]

DRAWINGS: dict[str, Drawing] = {}  # one that gives a card with no blocks leaves the message as it is
PANELS: dict[int, Drawing] = {}
ARGUMENTS = 1 << 24  # that a panel can have, half of them below 0


def live(name: str, kind: type[Record]) -> Callable[[Drawing], Drawing]:
    """For a function that draws a record, by its id, for the table. The name is stored, so it must never change.

    Its card is drawn again whenever a record that it read changes, and when the same thing is posted again the older
    message goes. It may hand over to another such function, as a task does to its roll.
    """

    def declare(draw: Drawing) -> Drawing:
        def drawing(draft: Draft, id: int) -> Card:
            watched = draft if isinstance(draft, Watched) else Watched(draft)
            card = draw(watched, id)
            if card.shows or card.private or not draft.in_campaign:
                return card
            is_new = (kind, id) in draft.changes and draft.changes[kind, id][0] is None
            watched.read.add((kind.KIND, id))
            return replace(card, shows=Shows(name, kind.KIND, id, watched.read, draft.entry if is_new else 0))

        DRAWINGS[name] = drawing
        return drawing

    return declare


def panel(number: int) -> Callable[[Drawing], Drawing]:
    """For a function that draws a private card for its caller, from a page's number or an id.

    The number, from 1 to 127, rides in the message with that argument, so that a panel outlasts a restart.
    """

    def declare(draw: Drawing) -> Drawing:
        def drawing(draft: Draft, argument: int) -> Card:
            return replace(draw(draft, argument).privately(), panel=number * ARGUMENTS + argument % ARGUMENTS)

        if PANELS.setdefault(number, drawing) is not drawing:
            raise TypeError(f"two panels have the number {number}")
        return drawing

    return declare


def panel_marked(mark: int) -> Callable[[Draft], Card] | None:
    number, argument = divmod(mark, ARGUMENTS)
    if number not in PANELS:
        return None
    return lambda draft: PANELS[number](draft, argument if argument < ARGUMENTS // 2 else argument - ARGUMENTS)
