"""A chapter as the table knows it. Nothing here asks who is looking, so the GM is told no more than anyone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.archive import Question
from core.engine.draft import Draft
from core.engine.watching import Source
from core.history.views import Bookmark
from core.story import chapters
from core.story.chapters import NO_END, Span
from core.story.passages import Passage, Roster

MOST_READ = 40  # passages for one page
MOST_NAMES = 8  # in one roster


class Placed(NamedTuple):
    start: Bookmark
    end: Bookmark
    passage: Passage


class Stretch(NamedTuple):
    passages: list[Placed]
    sources: set[Source]  # what could change it


@dataclass(frozen=True)
class Story(Question[Stretch]):
    """Up to `count` passages between two entries, nearest first, going back or forward from a bookmark or an end."""

    first: int
    last: int
    count: int
    back: bool = False
    past: Bookmark | None = None


class Recap(NamedTuple):
    chapter: Span
    chapters: list[Span]
    has_opening: bool  # there is something to tell from before the first chapter
    passages: list[Placed]  # in order. A page shows those that fit, from the end if it was reached going back
    back: bool
    has_earlier: bool
    has_later: bool
    sources: set[Source]


def latest_told(draft: Draft, chapter: Span | None) -> int:
    """The entry of the last passage in a chapter, or in the whole story."""
    first, last = (chapter.first, chapter.last) if chapter else (0, NO_END)
    for placed in draft.ask(Story(first, last, 1, back=True)).passages:
        return placed.end[0]
    if chapter:
        raise Refusal(msg("There is nothing to tell in “{chapter}”.", chapter=chapter.name))
    raise Refusal(msg("There is nothing to tell yet. Roll a task, or try /say or /note."))


def as_of(draft: Draft, entry: int) -> Recap:
    """The start of the chapter that holds this entry, and nothing that came after it."""
    return page(draft, chapters.holding(draft, entry)._replace(last=entry))


def page(draft: Draft, chapter: Span, past: Bookmark | None = None, back: bool = False) -> Recap:
    """Pages are found by key, so the last costs what the first does."""
    stretch = draft.ask(Story(chapter.first, chapter.last, MOST_READ + 1, back, past))
    found, more = stretch.passages[:MOST_READ], len(stretch.passages) > MOST_READ
    if past and not found:  # they have been undone
        return page(draft, chapter, None, not back)
    earlier, later = (more, past is not None) if back else (past is not None, more)
    passages = list(gathered(reversed(found) if back else found))
    spans = chapters.spans(draft)
    has_opening = bool(draft.ask(Story(spans[0].first, spans[0].last, 1)).passages if chapter.number else passages)
    return Recap(chapter, spans, has_opening, passages, back, earlier, later, stretch.sources)


def gathered(passages: Iterable[Placed]) -> Iterator[Placed]:
    held: Placed | None = None
    for placed in passages:
        if held and (both := _joined(held.passage, placed.passage)):
            held = Placed(held.start, placed.end, both)
            continue
        if held:
            yield held
        held = placed
    if held:
        yield held


def _joined(one: Passage, other: Passage) -> Roster | None:
    if isinstance(one, Roster) and isinstance(other, Roster) and one.says is other.says and len(one.names) < MOST_NAMES:
        return one._replace(names=one.names + other.names)
    return None
