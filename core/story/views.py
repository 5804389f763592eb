"""The notes that the caller may read, and whom the GM may speak as."""

from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.basics.words import Mention
from core.engine.draft import Draft
from core.objects.finding import visible
from core.story.moves import may_remove
from core.story.records import StoryNote


class NoteView(NamedTuple):
    id: int
    text: str
    author: Mention
    private: bool
    removable: bool


class Voice(NamedTuple):
    id: int
    name: str
    hidden: bool


def notes(draft: Draft) -> list[NoteView]:
    """Newest first."""
    seen = (note for note in draft.all(StoryNote).values() if draft.sees(note.audience))
    return [
        NoteView(
            note.id, note.text, Mention(draft.account(note.author)), note.audience != TABLE, may_remove(draft, note)
        )
        for note in sorted(seen, key=lambda note: -note.version)
    ]


def voices(draft: Draft) -> list[Voice]:
    """For the GM. Their own objects come first, newest first."""
    draft.require_gm()
    found = sorted(visible(draft, draft.viewer), key=lambda obj: (obj.controller not in (None, draft.me), -obj.id))
    return [Voice(obj.id, obj.label, obj.hidden) for obj in found]
