"""What to show after a move: its own card, and those of whatever else it moved on."""

from dataclasses import replace
from functools import singledispatch

from bot.chat.card import Card, notice, pings
from bot.chat.words import markdown, plain, say
from core.basics.hooks import Gather
from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.engine.events import Event
from core.engine.record import Record
from core.engine.stale import Stale

MOST_LINES = 40
AFTERMATH = Gather[[Draft], Card]()  # the cards of whatever else a move has moved on


def news(draft: Draft, *up: int) -> list[Card]:
    """The move's facts: in public, unless they concern something hidden. `up` are people named in them, to ping."""
    public = [event for event in draft.events if event.audience == TABLE]
    secret = [event for event in draft.events if event.audience != TABLE and draft.sees(event.audience)]
    cards = [Card(lines_of(draft, public), ping=pings(draft, *up))] if public else []
    cards += [notice(*lines_of(draft, secret))] if secret else []
    return (cards or [notice(say("Done."))]) + aftermath(draft)


def aftermath(draft: Draft) -> list[Card]:
    return list(AFTERMATH(draft))


@singledispatch
def card_of(record: Record, draft: Draft) -> Card:
    """A record as it stands. Each feature registers its own, which must refuse a caller who may not see it."""
    raise TypeError(record.KIND)


@singledispatch
def own_copy(record: Record, draft: Draft) -> Card:
    """The caller's private copy, with working controls."""
    return card_of(record, draft).privately()


@singledispatch
def mended(record: Record, draft: Draft) -> Card | None:
    """What an out-of-date card for this record should say, if its message shows nothing else."""
    return None


def stale_card(draft: Draft, stale: Stale) -> Card:
    card, repair = own_copy(stale.record, draft), mended(stale.record, draft)
    return replace(card.headed(f"*{plain(str(stale))}*"), repair=None if repair is None or repair.private else repair)


def lines_of(draft: Draft, facts: list[Event]) -> list[str]:
    return [markdown(draft.told(event)) for event in facts[:MOST_LINES]] + ["… and more in `/history`"] * (
        len(facts) > MOST_LINES
    )
