"""The stretches of history that chapters cover."""

from collections.abc import Iterable
from typing import NamedTuple

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import Words, msg
from core.engine.draft import Draft
from core.engine.names import pick, quoted
from core.story.records import Chapter

OPENING = 0  # the id and the number of what comes before the first chapter
NO_END = 2**30


class Span(NamedTuple):
    id: int
    number: int
    name: Words
    first: int  # entries
    last: int

    @property
    def title(self) -> Words:
        return msg("Chapter {number}: {name}", number=self.number, name=self.name) if self.number else self.name


def spans_of(chapters: Iterable[Chapter]) -> list[Span]:
    """In order, from the opening. Where there are no chapters, that is the whole story."""
    ordered = sorted((each for each in chapters if each.shelf), key=lambda each: (each.start, each.id))
    ends = [*(each.start - 1 for each in ordered), NO_END]
    opening = Span(OPENING, OPENING, msg("Prologue") if ordered else msg("The story so far"), 0, ends[0])
    return [opening, *(Span(each.id, n, each.name, each.start, ends[n]) for n, each in enumerate(ordered, 1))]


def spans(draft: Draft) -> list[Span]:
    return spans_of(draft.all(Chapter).values())


def holding(draft: Draft, entry: int) -> Span:
    return next(span for span in spans(draft) if entry <= span.last)


def by_id(draft: Draft, id: int) -> Span:
    for span in spans(draft):
        if span.id == id:
            return span
    raise Refusal(msg("That chapter was undone. What happened in it is now part of the one before."))


def by_name(draft: Draft, typed: str) -> Span:
    """Or by its number. Of two with one name, the later."""
    found, number = spans(draft), text.number(typed)
    if number is not None and 0 <= number < len(found):
        return found[number]
    missing = msg("There is no chapter called “{name}”.", name=quoted(typed))
    return pick(missing, typed, ((str(span.name), span) for span in reversed(found)), msg("Pick one from the list."))
