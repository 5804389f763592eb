"""What history keeps of a roll."""

from core.basics.text import Label, Sentence
from core.basics.words import Message, Person, Words, listed, msg
from core.engine.events import Event
from core.engine.record import Id
from core.games import said
from core.rolls.records import LEAVE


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

    system: Label = ""
    choice: Label = ""
    options: tuple[Label, ...] = ()  # the keys of those that were picked
    names: tuple[Sentence, ...] = ()  # for each, its label if a person wrote that
    faces: tuple[int, ...] = ()  # what the choice threw, which an undo would otherwise hide

    def sentence(self) -> Message:
        name, choice, faces = self.name, self._picked(), listed(self.faces)
        if name and self.faces:
            return msg("Choice in {name}'s roll: {choice}. It threw {faces}.", name=name, choice=choice, faces=faces)
        if self.faces:
            return msg("Choice: {choice}. It threw {faces}.", choice=choice, faces=faces)
        if name:
            return msg("Choice in {name}'s roll: {choice}", name=name, choice=choice)
        return msg("Choice: {choice}", choice=choice)

    def _picked(self) -> Words:
        if self.choice == LEAVE.key:
            return listed(option.label for option in LEAVE.buttons if option.key in self.options)
        return said(self.system, self.choice, self.options, self.names)


class RollRevealed(AboutARoll):
    KIND = "roll_revealed"

    person: Id | None

    def sentence(self) -> Message:
        if self.name:
            return msg("{name}'s hidden roll was revealed.", name=self.name)
        return msg("{person}'s hidden roll was revealed.", person=Person(self.person))
