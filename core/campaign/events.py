"""What history keeps."""

from core.basics.words import Message, Person, msg
from core.campaign.rules import Setting, described
from core.engine.events import Event
from core.engine.record import Id


class Started(Event):
    KIND = "started"

    def sentence(self) -> Message:
        return msg("{name} begins.", name=self.name)


class Imported(Event):
    KIND = "imported"

    def sentence(self) -> Message:
        return msg("{name} was imported.", name=self.name)


class Ended(Event):
    KIND = "ended"

    def sentence(self) -> Message:
        return msg("{name} has ended. Its GM can bring it back with `/campaign resume`.", name=self.name)


class Resumed(Event):
    KIND = "resumed"

    def sentence(self) -> Message:
        return msg("{name} resumes.", name=self.name)


class Linked(Event):
    KIND = "linked"

    def sentence(self) -> Message:
        return msg("{name} is now played in another channel too.", name=self.name)


class Unlinked(Event):
    KIND = "unlinked"

    def sentence(self) -> Message:
        return msg("{name} is no longer played in one of its channels.", name=self.name)


class HandedOver(Event):
    KIND = "handed_over"

    person: Id | None

    def sentence(self) -> Message:
        return msg("{person} is now the GM.", person=Person(self.person))


class RuleChanged(Event):
    KIND = "rule_changed"

    value: Setting

    def sentence(self) -> Message:
        return msg("House rule: {rule}.", rule=described(self.name, self.value))


class TemplateSet(Event):
    KIND = "template_set"

    def sentence(self) -> Message:
        return msg("The stats that new characters start with have changed.")


class SeedRevealed(Event):
    KIND = "seed_revealed"

    def sentence(self) -> Message:
        return msg("The dice seed was revealed, and a new one sealed.")


class Restored(Event):
    KIND = "restored"

    def sentence(self) -> Message:
        return msg("The host restored a backup. Any later moves are gone, and the dice have a new seal.")
