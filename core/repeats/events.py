"""What history keeps of saved rolls. Only the person who made the change, and the GM, are shown it."""

from core.basics.text import Sentence
from core.basics.words import Message, msg
from core.engine.events import Event


class RollSaved(Event):
    KIND = "roll_saved"

    what: Sentence

    def sentence(self) -> Message:
        return msg("“{what}” is saved for {name}.", what=self.what, name=self.name)


class SavedRollRenamed(Event):
    KIND = "saved_roll_renamed"

    old: Sentence
    what: Sentence

    def sentence(self) -> Message:
        return msg("{name}'s saved roll “{old}” is now “{what}”.", name=self.name, old=self.old, what=self.what)


class SavedRollRemoved(Event):
    KIND = "saved_roll_removed"

    what: Sentence

    def sentence(self) -> Message:
        return msg("“{what}” is no longer saved for {name}.", what=self.what, name=self.name)
