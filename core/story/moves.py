"""Adding to the story."""

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.basics.words import msg
from core.engine.draft import Draft
from core.engine.events import Event
from core.objects.players import require_voice
from core.objects.records import Object
from core.story.events import ChapterBegan, Narrated, Noted, NoteRemoved, Said, SaidUnseen
from core.story.records import (
    LONGEST_LINE,
    LONGEST_TEXT,
    MOST_CHAPTERS,
    MOST_NOTES,
    MOST_NOTES_EACH,
    MOST_TEXT_LINES,
    Chapter,
    StoryNote,
)

NO_WORDS = msg("Something that needs words is empty. Type a word or two.")


def begin_chapter(draft: Draft, name: str) -> Chapter:
    draft.require_gm()
    if len(draft.all(Chapter)) >= MOST_CHAPTERS:
        raise Refusal(msg("The limit is {most} chapters in one campaign.", most=MOST_CHAPTERS))
    chapter = draft.put(Chapter(id=draft.next_id(Chapter), name=text.name(name), start=draft.entry))
    draft.tell(ChapterBegan(name=chapter.name))
    return chapter


def narrate(draft: Draft, title: str, typed: str) -> Narrated:
    """The title may be empty."""
    draft.require_gm()
    event = Narrated(name=text.maybe(title, limits.NAME), text=paragraphs(typed))
    draft.tell(event)
    return event


def paragraphs(typed: str) -> str:
    """Tidied like any text, but it keeps its lines."""
    tidied = text.tidy_lines(typed)
    if len(tidied) > LONGEST_TEXT or tidied.count("\n") >= MOST_TEXT_LINES:
        raise Refusal(
            msg(
                "A text for the table can be at most {most:,} characters, on {lines} lines. Shorten it, or split it.",
                most=LONGEST_TEXT,
                lines=MOST_TEXT_LINES,
            )
        )
    if not text.fold(tidied):
        raise Refusal(NO_WORDS)
    return tidied


def speak(draft: Draft, obj: Object, typed: str) -> Event:
    require_voice(draft, obj)
    line = _line(typed)
    if obj.hidden:
        warning = msg(
            "{name} is hidden. The table would hear these words from an unknown voice, with no name or portrait. "
            "Discord still shows who posted them.",
            name=obj.name,
        )
        draft.confirm(warning, msg("Speak unseen"))
        draft.tell(SaidUnseen(line=line))
    else:
        draft.tell(Said(line=line, emoji=obj.emoji, pictured=obj.has_portrait), obj)
    return draft.events[-1]


def keep_note(draft: Draft, typed: str, private: bool) -> StoryNote:
    """The GM's private notes belong to the seat, like all that is hidden."""
    line, kept = _line(typed), draft.all(StoryNote).values()
    if sum(note.author == draft.me and draft.sees(note.audience) for note in kept) >= MOST_NOTES_EACH:
        raise Refusal(msg("The limit is {most} notes for each person. Remove one with /note.", most=MOST_NOTES_EACH))
    if len(kept) >= MOST_NOTES:
        raise Refusal(msg("The limit is {most:,} notes in one campaign. Remove one with /note.", most=MOST_NOTES))
    audience = draft.viewer if private else TABLE
    note = draft.put(StoryNote(id=draft.next_id(StoryNote, private), text=line, author=draft.me, audience=audience))
    draft.tell(Noted(note=note.id, text=line), audience=audience)
    return note


def may_remove(draft: Draft, note: StoryNote) -> bool:
    return draft.is_gm or note.author == draft.me


def remove_note(draft: Draft, id: int) -> None:
    note = draft.all(StoryNote).get(id)
    if note is None or not draft.sees(note.audience):
        raise Refusal(msg("That note is no longer there."))
    if not may_remove(draft, note):
        raise Refusal(msg("Only its writer or the GM can remove a note."))
    draft.put(note.but(removed=True))
    draft.tell(NoteRemoved(text=note.text), audience=note.audience)


def _line(typed: str) -> str:
    if line := text.maybe(typed, LONGEST_LINE):
        return line
    raise Refusal(NO_WORDS)
