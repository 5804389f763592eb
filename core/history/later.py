"""Undoing a move that later ones have built on: what can be kept, and which of them is in the way."""

from itertools import pairwise

from pydantic import ValidationError

from core.basics.refusal import Refusal
from core.basics.words import Listed, Message, Words, listed, msg
from core.engine.draft import Draft
from core.engine.record import Record
from core.history.ledger import Entry, Ledger
from core.history.reverting import SEPARABLE, Part, differences, reverted
from core.history.telling import retold
from core.objects.records import Object, Player

MOST_LATER_CHANGES = 100  # to one object, that an undo reads its way back through
MOST_TOLD = 3  # events of an entry that is in the way
SAME_THING = msg("it changed the same thing")
NO_ROOM = msg("the sheet has no room left for what would come back")


class InTheWay(Refusal):
    def __init__(self, message: Message | Listed, entry: int, why: Words) -> None:
        super().__init__(message)
        self.entry, self.why = entry, why


def without(draft: Draft, entry: Entry, before: Record | None, now: Record) -> Record:
    """A record that later entries wrote too, less this entry's part in it."""
    if not isinstance(now, SEPARABLE):
        raise in_the_way(draft, entry, now.version, SAME_THING)
    states = _states(draft, now, entry.number)
    after = states[-1]
    if after.version != entry.number:
        raise in_the_way(draft, entry, after.version, SAME_THING)
    if before is None and isinstance(now, Player):
        before = now.unmade()
    if clashes := _clashes(before, after, now):
        raise in_the_way(draft, entry, _culprit(draft, states, clashes), SAME_THING)
    if before is None:
        return now.unmade()
    try:
        return type(now).model_validate(dict(reverted(now, before, differences(before, after))))
    except ValidationError:
        raise in_the_way(draft, entry, now.version, NO_ROOM) from None


def in_the_way(draft: Draft, entry: Entry, number: int, why: Words) -> Refusal:
    """Names the later entry and says what it was, if the ledger still holds it."""
    other = draft.ask(Ledger(number)) if number != entry.number else None
    if other is None:
        return Refusal(
            msg("Entry {number} can't be undone, because later play rests on it: {why}.", number=entry.number, why=why)
        )
    told = listed((retold(draft, event) for event in other.events[:MOST_TOLD]), " ")
    sentences = [
        msg(
            "Entry {number} can't be undone, because entry {other} is in the way: {why}.",
            number=entry.number,
            other=other.number,
            why=why,
        ),
        msg("Undo that first.") if other.undoable else msg("That one is final, so put this right by hand."),
        msg("Entry {number} was: {events}", number=other.number, events=told),
    ]
    return InTheWay(listed(sentences, " "), other.number, why)


def _states(draft: Draft, now: Record, number: int) -> list[Record]:
    """What the record has been, newest first, back to how this entry left it if the ledger reaches that far."""
    states = [now]
    while states[-1].version > number and len(states) <= MOST_LATER_CHANGES:
        later = draft.ask(Ledger(states[-1].version))
        befores = (later and later.befores) or []
        earlier = next((before for kind, id, before in befores if (kind, id) == (type(now), now.id)), None)
        if earlier is None:
            break
        states.append(earlier)
    return states


def _clashes(before: Record | None, after: Record, now: Record) -> set[Part]:
    """The later changes that rest on this one. Everything rests on an object's making."""
    since = differences(after, now)
    return since & (differences(before, after) | _decisive(now)) if before else since


def _decisive(record: Record) -> set[Part]:
    """Nothing comes back to an object that has since left play, nor a hidden past to a new player."""
    hidden = isinstance(record, Object) and record.hidden
    return {("state", None), ("controller", None)} if hidden else {("state", None)}


def _culprit(draft: Draft, states: list[Record], clashes: set[Part]) -> int:
    """The latest entry that changed one of these parts and could itself be undone."""
    for new, old in pairwise(states):
        other = draft.ask(Ledger(new.version)) if differences(old, new) & clashes else None
        if other and other.undoable and not other.undone:
            return other.number
    return states[0].version
