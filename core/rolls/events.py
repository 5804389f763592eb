"""What history keeps of a roll."""

from core.basics.text import Sentence
from core.basics.words import Message, Person, msg
from core.engine.events import Event
from core.engine.record import Id


class AboutARoll(Event):
    """History shows the roll itself beside these."""

    roll: Id


class KarmaUnclaimed(Event):
    KIND = "karma_unclaimed"

    def sentence(self) -> Message:
        return msg("That would earn 1 karma, but no object took it.")


class Forfeited(Event):
    KIND = "forfeited"

    def sentence(self) -> Message:
        return msg("What an unrevealed roll held back for {name} is lost.", name=self.name)


class Rolled(AboutARoll):
    KIND = "rolled"

    person: Id | None

    def sentence(self) -> Message:
        if self.name:
            return msg("{name} rolled.", name=self.name)
        return msg("{person} rolled.", person=Person(self.person))


class Chose(AboutARoll):
    KIND = "chose"

    choice: Sentence

    def sentence(self) -> Message:
        if self.name:
            return msg("Choice in {name}'s roll: {choice}", name=self.name, choice=self.choice)
        return msg("Choice: {choice}", choice=self.choice)


class RollRevealed(AboutARoll):
    KIND = "roll_revealed"

    person: Id | None

    def sentence(self) -> Message:
        if self.name:
            return msg("{name}'s hidden roll was revealed.", name=self.name)
        return msg("{person}'s hidden roll was revealed.", person=Person(self.person))
