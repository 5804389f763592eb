"""History as one viewer may read it."""

from itertools import groupby
from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.basics.words import Mention, Message
from core.engine.draft import Draft
from core.engine.events import Line, condensed
from core.history.affected import affected
from core.history.ledger import Entry, History, Ledger
from core.history.telling import retold
from core.objects.records import Object
from core.rolls.events import AboutARoll, Rolled, RollRevealed
from core.rolls.records import Roll
from core.rolls.views import Outcome, Title, outcome_of, title_of

PAGE = 10  # lines

Bookmark = tuple[int, int]  # an entry, and a line in it


class Told(NamedTuple):
    sentence: Message
    roll: Outcome | None  # says it better, if the line is a roll or its reveal
    revealed: bool
    undone: bool
    secret: bool


class Move(NamedTuple):
    entry: int | None  # only the GM gets these. For anyone else, their gaps would count the secrets
    at: int
    actor: Mention | None
    lines: list[Told]


class HistoryView(NamedTuple):
    object: int | None
    name: str
    moves: list[Move]  # newest first
    rolls: list[Title]  # those on the page whose cards the viewer may open
    newer: Bookmark | None  # where the pages on each side begin
    older: Bookmark | None


class UndoView(NamedTuple):
    """For the GM, who has just undone a move."""

    public: list[Message]  # what the table saw of it
    secret: list[Message]
    openly: list[Mention]  # those whom it concerns, as the table knows
    secretly: list[Mention]


class LastMove(NamedTuple):
    entry: int
    began_with: Message


def last_move(draft: Draft) -> LastMove | None:
    """What a bare undo would take back. Only the GM is told."""
    entry = draft.ask(Ledger(None, draft.me)) if draft.is_gm else None
    return LastMove(entry.number, retold(draft, entry.events[0])) if entry and entry.undoable else None


def history_view(draft: Draft, obj: Object | None, start: Bookmark | None = None, back: bool = True) -> HistoryView:
    """Pages are found by key, so the last costs what the first does."""
    id, name = (obj.id, obj.label) if obj else (None, "")
    found = draft.ask(History(draft.viewer, id, start, back, PAGE + 1))
    lines = found[:PAGE] if back else found[:PAGE][::-1]
    if not lines:
        return HistoryView(id, name, [], [], None, None)
    rolls = _rolls_in(draft, lines)
    moves = [_move(draft, list(group)[::-1], rolls) for _, group in groupby(lines, lambda line: line.entry)]
    more = len(found) > PAGE
    newer = (lines[0].entry, lines[0].line) if start and (back or more) else None
    older = (lines[-1].entry, lines[-1].line) if more or not back else None
    return HistoryView(id, name, moves, [title_of(roll) for roll in rolls.values()], newer, older)


def undo_view(draft: Draft, entry: Entry) -> UndoView:
    """For a draft on which the entry has been undone."""
    people, events = affected(draft, entry), condensed(entry.events)
    return UndoView(
        public=[retold(draft, event) for event in events if event.audience == TABLE],
        secret=[retold(draft, event) for event in events if event.audience != TABLE],
        openly=_mentions(draft, people.openly),
        secretly=_mentions(draft, people.secretly),
    )


def _rolls_in(draft: Draft, lines: list[Line]) -> dict[int, Roll]:
    ids = dict.fromkeys(line.event.roll for line in lines if isinstance(line.event, AboutARoll))
    return {roll.id: roll for roll in draft.many(Roll, ids) if draft.sees(roll.audience)}


def _move(draft: Draft, lines: list[Line], rolls: dict[int, Roll]) -> Move:
    first = lines[0]
    named = first.actor and (draft.is_gm or not first.event.ANONYMOUS)
    actor = Mention(draft.account(first.actor)) if named else None
    return Move(first.entry if draft.is_gm else None, first.at, actor, [_told(draft, line, rolls) for line in lines])


def _told(draft: Draft, line: Line, rolls: dict[int, Roll]) -> Told:
    event = line.event
    roll = rolls.get(event.roll) if isinstance(event, Rolled | RollRevealed) else None
    outcome = outcome_of(roll) if roll else None
    return Told(draft.told(event), outcome, isinstance(event, RollRevealed), line.undone, event.audience != TABLE)


def _mentions(draft: Draft, people: list[int]) -> list[Mention]:
    return [Mention(account) for account in map(draft.account, people) if account]


def undone_in_public(draft: Draft, number: int) -> list[Message]:
    """What the table was told of this move, if it has been taken back."""
    entry = draft.ask(Ledger(number))
    events = condensed(entry.events) if entry and entry.undone else ()
    return [draft.told(event) for event in events if event.audience == TABLE]
