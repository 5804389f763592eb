"""Recaps and notes: which card to show."""

from dataclasses import replace

from bot.chat.card import Card, Shows, notice
from bot.chat.live import DRAWINGS, panel
from bot.chat.words import plain, say
from bot.story import note_cards, recap_cards
from bot.story.posting import story_card
from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.engine.watching import ANY, ENTRY
from core.story import recaps, views
from core.story.chapters import Span
from core.story.records import Chapter, StoryNote

RECAP = "recap"  # the name of its drawing


def recap_card(draft: Draft, chapter: Span | None) -> Card:
    return _recap_as_of(draft, recaps.latest_told(draft, chapter))


def _recap_as_of(draft: Draft, entry: int) -> Card:
    """It follows what it tells. It takes in no later play, or every roll would have to edit it."""
    recap = recaps.as_of(draft, entry)
    sources = recap.sources | {(ENTRY, entry), (Chapter.KIND, ANY)}
    return replace(recap_cards.for_the_table(recap), shows=Shows(RECAP, ENTRY, entry, sources, made_in=0))


DRAWINGS[RECAP] = _recap_as_of


@panel(70)
def notes(draft: Draft, page: int) -> Card:
    return note_cards.notes(views.notes(draft), page)


def note_card(draft: Draft, note: StoryNote) -> Card:
    if note.audience == TABLE:
        return story_card(draft)
    readers = say("Only you can read it.") if draft.is_gm else say("Only you and the GM can read it.")
    return notice(f"🔒 {plain(note.text)}", f"-# {readers} {say('`/note` lists your notes.')}")
