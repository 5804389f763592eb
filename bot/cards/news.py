"""What to show after a move: its own card, and those of whatever else it moved on."""

from dataclasses import replace

from bot.cards.battles import tracker
from bot.cards.card import Card, Place, notice, pings
from bot.cards.challenges import challenge_card
from bot.cards.facts import say
from bot.cards.rolls import blind_card, roll_card
from bot.cards.tasks import own_card, task_card
from bot.cards.words import plain
from core.draft import Draft
from core.moves.stale import Stale
from core.records import Battle, Challenge, Fact, Record, Roll, Task
from core.secrecy import TABLE
from core.views.waiting import task_audience

MOST_LINES = 40


def news(draft: Draft, *up: int) -> list[Card]:
    """The move's facts: in public, unless they concern something hidden. `up` are people named in them, to ping."""
    public = [fact for fact in draft.facts if fact.audience == TABLE]
    secret = [fact for fact in draft.facts if fact.audience != TABLE and draft.sees(fact.audience)]
    cards = [Card(lines_of(draft, public), ping=pings(draft, *up))] if public else []
    cards += [notice(*lines_of(draft, secret))] if secret else []
    return (cards or [notice("Done.")]) + aftermath(draft)


def battle_news(draft: Draft, battle: Battle) -> Card:
    """The tracker, under what just happened."""
    told = [fact for fact in draft.facts if fact.audience == TABLE and fact.kind not in ("created", "battle_ended")]
    return tracker(draft, battle).headed(*(f"-# {line}" for line in lines_of(draft, told)[-6:]))


def played(draft: Draft, record: Roll | Task, place: Place = Place.NEW) -> list[Card]:
    if isinstance(record, Task):
        cards = [task_card(draft, record)] if draft.sees(task_audience(draft, record)) else []
    else:
        cards = [roll_card(draft, record)] if draft.sees(record.audience) else []
        if record.blind and record.secret and any(fact.kind == "rolled" for fact in draft.facts):
            cards.insert(0, _blind(draft, record))
    return [*(card.at(place) for card in cards[:1]), *cards[1:], *aftermath(draft)]


def aftermath(draft: Draft) -> list[Card]:
    # A public attack has a card of its own to wait on. A secret one has only the tracker.
    cards = [tracker(draft, each) for each in draft.changed(Battle) if each.fighters and not _in_public(draft, each)]
    for challenge in draft.changed(Challenge):
        card = challenge_card(draft, challenge)
        if challenge.state == "running":
            cards.append(card.at(Place.BOARD))
        else:
            cards += [card, replace(card.brief(), place=Place.BOARD, board=draft.table.id)]
    return cards


def card_of(draft: Draft, record: Record) -> Card:
    """A record as it stands, with nobody pinged. The caller must be allowed to see it, or the task that it is for."""
    if isinstance(record, Task) and record.state == "rolled" and record.roll:
        record = draft.get(Roll, record.roll)
    match record:
        case Task():
            card = task_card(draft, record)
        case Roll():
            card = roll_card(draft, record) if draft.sees(record.audience) else _blind(draft, record)
        case Battle():
            card = tracker(draft, record)
        case Challenge():
            card = challenge_card(draft, record)
        case _:
            raise TypeError(record.KIND)
    return replace(card, ping=(), board=0)


def stale_card(draft: Draft, stale: Stale) -> Card:
    record = stale.record
    card = own_card(draft, record) if isinstance(record, Task) and record.shelf else card_of(draft, record)
    mend = _owns_its_message(stale.record) and not card.private
    return replace(card.headed(f"*{plain(str(stale))}*").privately(), repair=card if mend else None)


def _in_public(draft: Draft, battle: Battle) -> bool:
    return battle.task is not None and task_audience(draft, draft.get(Task, battle.task)) == TABLE


def _owns_its_message(record: Record) -> bool:
    """A tracker's message turns into a roll's, and one player's result must not cover the card that all share."""
    if isinstance(record, Task):
        return not record.batch
    return isinstance(record, Roll)


def _blind(draft: Draft, roll: Roll) -> Card:
    """As secret as its task."""
    card = blind_card(draft, roll)
    return card if task_audience(draft, draft.get(Task, roll.task or 0)) == TABLE else card.privately()


def lines_of(draft: Draft, facts: list[Fact]) -> list[str]:
    return [say(draft, fact) for fact in facts[:MOST_LINES]] + ["… and more in `/history`"] * (len(facts) > MOST_LINES)
