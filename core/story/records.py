"""Where the story's chapters begin, and the notes that people keep."""

from typing import Annotated, Self

from pydantic import Field

from core.basics.secrecy import TABLE
from core.basics.text import MANY_LINES, ONE_LINE, Name
from core.engine.record import Id, Record, Reference, Shelf

MOST_CHAPTERS = 200
MOST_NOTES, MOST_NOTES_EACH = 2000, 100
LONGEST_LINE = 500  # of speech, or a note
LONGEST_TEXT, MOST_TEXT_LINES = 1500, 40

Spoken = Annotated[str, Field(min_length=1, max_length=LONGEST_LINE, pattern=ONE_LINE)]
Text = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT, pattern=MANY_LINES)]


class Chapter(Record):
    """It lasts until the next begins."""

    KIND = "chapter"
    SECTION = "chapters"
    SINCE = 2
    MOST_IN_PLAY = MOST_CHAPTERS

    name: Name
    start: Id = Field(gt=0)  # the entry that began it
    void: bool = False

    @property
    def shelf(self) -> Shelf | None:
        return None if self.void else "live"

    def unmade(self) -> Self:
        return self.but(void=True)


class StoryNote(Record):
    """A clue or a plan."""

    KIND = "note"
    SECTION = "notes"
    SINCE = 2
    MOST_IN_PLAY = MOST_NOTES

    text: Spoken
    author: Id
    audience: Id = TABLE
    removed: bool = False

    @property
    def shelf(self) -> Shelf | None:
        return None if self.removed else "live"

    def unmade(self) -> Self:
        return self.but(removed=True)

    def references(self) -> list[Reference]:
        return [("person", self.author)]
