"""What history keeps of the story."""

from pydantic import Field

from core.basics import limits
from core.basics.text import ONE_LINE, clip, tidy
from core.basics.words import Message, msg
from core.engine.events import Event
from core.engine.record import Id
from core.objects.records import LONGEST_EMOJI
from core.story.records import Spoken, Text


def _in_brief(text: str) -> str:
    """History shows ten lines to a card."""
    return clip(tidy(text), limits.SENTENCE)


class ChapterBegan(Event):
    KIND = "chapter_began"

    def sentence(self) -> Message:
        return msg("A new chapter begins: {name}", name=self.name)


class Narrated(Event):
    """A text for the whole table, such as a handout. Its name is its title."""

    KIND = "narrated"

    text: Text

    def sentence(self) -> Message:
        if self.name:
            return msg("{name}: {text}", name=self.name, text=_in_brief(self.text))
        return msg("The GM narrates: {text}", text=_in_brief(self.text))

    def mention(self) -> Message:
        """A handout that was posted too soon is not to be read out again by its undoing."""
        return msg("Handout: {name}", name=self.name) if self.name else self.sentence()


class Said(Event):
    KIND = "said"

    line: Spoken
    emoji: str = Field("", max_length=LONGEST_EMOJI, pattern=ONE_LINE)
    pictured: bool = False  # its object had a portrait

    def sentence(self) -> Message:
        return msg("{name} says: “{line}”", name=self.name, line=_in_brief(self.line))


class SaidUnseen(Event):
    """Nothing in it says which hidden object spoke."""

    KIND = "said_unseen"
    ANONYMOUS = True

    line: Spoken

    def sentence(self) -> Message:
        return msg("An unknown voice says: “{line}”", line=_in_brief(self.line))


class Noted(Event):
    KIND = "noted"

    note: Id
    text: Spoken

    def sentence(self) -> Message:
        return msg("Noted: {text}", text=_in_brief(self.text))


class NoteRemoved(Event):
    KIND = "note_removed"

    text: Spoken

    def sentence(self) -> Message:
        return msg("A note was removed: {text}", text=_in_brief(self.text))
