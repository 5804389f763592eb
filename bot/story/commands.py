"""/say, /note, /chapter and /recap."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, Suggestions, command
from bot.chat.suggestions import among
from bot.objects.options import OwnObject
from bot.story import showing
from bot.story.posting import story_card
from core.basics import limits
from core.engine.draft import Draft
from core.objects.finding import living_by_name
from core.objects.players import active
from core.story import chapters, moves
from core.story.records import LONGEST_LINE


def _chapters(draft: Draft) -> Suggestions:
    found = reversed(chapters.spans(draft)) if draft.in_campaign else ()
    return [(str(span.title), str(span.number)) for span in found]


@command()
def say(draft: Draft, line: Annotated[str, Opt("The words", high=LONGEST_LINE)], object: OwnObject = None) -> Reply:
    """Speak as your character. A GM who plays none narrates"""
    if object is None and draft.is_gm and not active(draft, draft.me):
        moves.narrate(draft, "", line)
    else:
        speaker = living_by_name(draft, object)
        draft.named_secret |= speaker.hidden
        moves.speak(draft, speaker, line)
    return story_card(draft)


@command()
def note(
    draft: Draft,
    text: Annotated[str | None, Opt("What to keep; the list of notes if left out", high=LONGEST_LINE)] = None,
    private: Annotated[bool, Opt("Only you and the GM can read it")] = False,
) -> Reply:
    """Keep a clue or a plan, or see the notes"""
    return showing.notes(draft, 0) if text is None else showing.note_card(draft, moves.keep_note(draft, text, private))


@command()
def chapter(draft: Draft, title: Annotated[str, Opt("What it is called", high=limits.NAME)]) -> Reply:
    """GM: begin a new chapter of the story"""
    moves.begin_chapter(draft, title)
    return story_card(draft)


@command()
def recap(
    draft: Draft,
    chapter: Annotated[str | None, Opt("Which chapter; the latest if left out", suggest=among(_chapters))] = None,
) -> Reply:
    """Tell the table what happened in a chapter"""
    return showing.recap_card(draft, chapters.by_name(draft, chapter) if chapter else None)
