"""What history keeps of prep. Only the GM is shown it."""

from core.basics.text import Sentence
from core.basics.words import Message, msg, plural
from core.engine.events import Event
from core.engine.record import Id


class Prepared(Event):
    KIND = "prepared"

    what: Sentence

    def sentence(self) -> Message:
        return msg("“{what}” is kept for later.", what=self.what)


class PreparedMany(Event):
    KIND = "prepared_many"

    count: Id

    def sentence(self) -> Message:
        return plural(
            "{count} item is kept for later, in /prep.", "{count} items are kept for later, in /prep.", self.count
        )


class PrepEdited(Event):
    KIND = "prep_edited"

    what: Sentence

    def sentence(self) -> Message:
        return msg("“{what}” was changed in prep.", what=self.what)


class PrepMoved(Event):
    KIND = "prep_moved"

    what: Sentence

    def sentence(self) -> Message:
        return msg("“{what}” has a new place in prep.", what=self.what)


class PrepRemoved(Event):
    KIND = "prep_removed"

    what: Sentence

    def sentence(self) -> Message:
        return msg("“{what}” was removed from prep.", what=self.what)
