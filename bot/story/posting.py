"""Posting a chapter's title, a text, speech or a note. Each follows its move, through an undo or an erasure."""

from base64 import b64decode
from dataclasses import replace

from bot.chat.card import Card, Shows
from bot.chat.live import DRAWINGS
from bot.story import lines
from core.engine.draft import Draft
from core.engine.events import Event
from core.engine.watching import ENTRY
from core.history.ledger import Ledger
from core.objects.records import Portrait
from core.story.events import ChapterBegan, Narrated, Noted, Said, SaidUnseen
from core.story.records import StoryNote

TOLD = "told"  # the name of its drawing
POSTED = (ChapterBegan, Narrated, Noted, Said, SaidUnseen)


def story_card(draft: Draft) -> Card:
    """For a move that has added one thing to the table's story."""
    return _card(draft, draft.entry, draft.events)


def _again(draft: Draft, number: int) -> Card:
    entry = draft.ask(Ledger(number))
    if entry and not entry.undone:
        return _card(draft, number, entry.events)
    return replace(lines.taken_back(), shows=Shows(TOLD, ENTRY, number, {(ENTRY, number)}, made_in=0))


DRAWINGS[TOLD] = _again


def _card(draft: Draft, entry: int, events: list[Event]) -> Card:
    event = next(each for each in events if isinstance(each, POSTED))
    sources, portrait = {(ENTRY, entry)}, b""
    if isinstance(event, Said) and event.pictured and event.object:
        sources.add((Portrait.KIND, event.object))
        portrait = b"".join(b64decode(each.picture) for each in draft.many(Portrait, [event.object]))
    card = lines.told(event, portrait)
    if isinstance(event, Noted):
        sources.add((StoryNote.KIND, event.note))
        card = card if event.note in draft.all(StoryNote) else lines.note_removed()
    return replace(card, shows=Shows(TOLD, ENTRY, entry, sources, made_in=entry if entry == draft.entry else 0))
