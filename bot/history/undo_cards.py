"""What an undo took back, or what stood in its way."""

from bot.chat.card import Card, notice, pings
from bot.chat.showing import aftermath, lines_of
from bot.chat.words import markdown, mention, unescaped
from bot.history.cards import roll_line
from bot.rolls.cards import roll_card
from bot.tasks.showing import task_card
from core.basics.secrecy import TABLE
from core.basics.text import clip
from core.engine.draft import Draft
from core.engine.events import Event
from core.history.affected import affected
from core.history.ledger import Entry
from core.rolls.events import Rolled
from core.rolls.records import Roll
from core.tasks.records import Task

MOST_TOLD = 3  # facts of an entry that is in the way


def undo_news(draft: Draft, entry: Entry) -> list[Card]:
    """What was taken back, and fresh cards for whatever is waiting again."""
    reopened = {task.number: task for task in draft.changed(Task) if task.shelf}
    fresh = [task_card(draft, task) for task in list(reopened.values())[:3]]
    fresh += [roll_card(draft, roll) for roll in draft.changed(Roll) if roll.waiting]
    fresh += aftermath(draft)
    pinged = {account for card in fresh if not card.private for account in card.ping}
    openly, secretly = (
        [person for person in people if draft.account(person) not in {None, *pinged}]
        for people in affected(draft, entry)
    )
    public = _struck(draft, [event for event in entry.events if event.audience == TABLE])
    secret = _struck(draft, [event for event in entry.events if event.audience != TABLE])
    if not public:
        told = [*openly, *secretly]
        call = f"{_mentions(draft, told)}: the GM undid a move. `/history` shows whatever you may know of it."
        return [notice(*secret), *([Card([call], ping=pings(draft, *told))] if told else []), *fresh]
    if openly:
        public.append(f"-# This affects {_mentions(draft, openly)}")
    if secretly:  # beside the public part, a ping would say whose the secret part was
        secret.append(f"-# Not pinged, to keep the secret: {_mentions(draft, secretly)}. Tell them yourself.")
    return [Card(public, ping=pings(draft, *openly)), *([notice(*secret)] if secret else []), *fresh]


def in_words(draft: Draft, entry: Entry) -> str:
    """As plain text, for a refusal."""
    told = [
        f"{roll_line(draft.get(Roll, event.roll))}."
        if isinstance(event, Rolled)
        else markdown(
            event.sentence().naming(lambda person: "a player" if person and person != draft.campaign.gm else "the GM")
        )
        for event in entry.events[:MOST_TOLD]
    ]
    return f"Entry {entry.number} was: {clip(unescaped(' '.join(told)), 600)}"


def _struck(draft: Draft, facts: list[Event]) -> list[str]:
    return ["**Undone by the GM**", *(f"~~{line}~~" for line in lines_of(draft, facts))] if facts else []


def _mentions(draft: Draft, people: list[int]) -> str:
    return ", ".join(mention(draft, person) for person in people)
