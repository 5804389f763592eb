"""The controls of the story."""

from bot.chat.controls import Control, Typed


class PostRecap(Control, name="recap"):
    chapter: int | None = None  # the latest that has anything in it


class RecapPage(Control, name="recap_page"):
    """Opens the caller's own copy, past a line of history or else at one end of the chapter."""

    chapter: int
    back: bool = False
    entry: int | None = None
    line: int = 0


class ReadChapter(Control, name="recap_chapter"):
    """A menu, whose pick is a chapter's id."""


class DownloadStory(Control, name="story_file"):
    """Handled in `bot.transfer`."""


class Saying(Typed):
    line: str = ""
    voice: str = ""


class Say(Control, name="story_say", form=Saying):
    object: int | None = None  # or else the GM's form asks


class Noting(Typed):
    text: str = ""
    readers: str = ""


class AddNote(Control, name="story_note", form=Noting):
    pass


class NotesPage(Control, name="story_notes"):
    page: int | None = None  # None opens the list as a new card


class RemoveNote(Control, name="story_unnote"):
    """A menu, whose pick is a note's id."""

    page: int = 0


class Naming(Typed):
    name: str = ""


class BeginChapter(Control, name="story_chapter", form=Naming):
    pass
