"""What to show after a move: its own card, and those of whatever else it moved on."""

from collections.abc import Sequence
from functools import singledispatch

from bot.chat.card import Card, Shows, notice
from bot.chat.words import markdown, plain, say
from core.basics.hooks import Gather
from core.basics.secrecy import TABLE
from core.basics.words import Mention
from core.engine.draft import Draft
from core.engine.events import Event
from core.engine.record import Record
from core.engine.stale import Stale
from core.engine.watching import ENTRY

MOST_LINES = 40
NEWS = "news"  # the name of its drawing
AFTERMATH = Gather[[Draft], Card]()  # the cards of whatever else a move has moved on


def news(draft: Draft, *up: int) -> list[Card]:
    """The move's facts: in public, unless they concern something hidden. `up` are people named in them, to ping."""
    public = [event for event in draft.events if event.audience == TABLE]
    secret = [event for event in draft.events if event.audience != TABLE and draft.sees(event.audience)]
    ping = [Mention(draft.account(each)) for each in up]
    cards = (
        [Card(_lines(draft, public), ping=ping, shows=None if draft.final else telling_of(draft.entry))]
        if public
        else []
    )
    cards += [notice(*_lines(draft, secret))] if secret else []
    return (cards or [notice(say("Done."))]) + aftermath(draft)


def telling_of(entry: int) -> Shows:
    """News stands as it was posted, until its move is undone."""
    return Shows(NEWS, ENTRY, entry, {(ENTRY, entry)}, made_in=entry)


def aftermath(draft: Draft) -> list[Card]:
    return list(AFTERMATH(draft))


@singledispatch
def card_of(record: Record, draft: Draft) -> Card:
    """A record as it stands. Each feature registers its own, which must refuse a caller who may not see it."""
    raise TypeError(f"a stale {record.KIND} can only be shown afresh if its feature has a @card_of.register")


@singledispatch
def own_copy(record: Record, draft: Draft) -> Card:
    """The caller's private copy, with working controls."""
    return card_of(record, draft).privately()


def stale_card(draft: Draft, stale: Stale) -> Card:
    return own_copy(stale.record, draft).headed(f"*{plain(str(stale))}*")


def at_most(lines: Sequence[str]) -> list[str]:
    """As many lines of history as one card tells."""
    return [*lines[:MOST_LINES], say("There is more in /history.")] if len(lines) > MOST_LINES else [*lines]


def _lines(draft: Draft, events: list[Event]) -> list[str]:
    return at_most([markdown(draft.told(event)) for event in events])
