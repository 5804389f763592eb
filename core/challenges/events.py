"""What history keeps of a challenge."""

from core.basics.text import Label
from core.basics.words import Message, msg
from core.engine.events import Event


class ChallengeStarted(Event):
    KIND = "challenge_started"

    def sentence(self) -> Message:
        return msg("The challenge {name} begins.", name=self.name)


class ApproachAdded(Event):
    KIND = "approach_added"

    approach: Label

    def sentence(self) -> Message:
        return msg("New approach in {name}: {approach}", name=self.name, approach=self.approach)


class Progress(Event):
    KIND = "progress"

    amount: int
    total: int
    end: int

    def sentence(self) -> Message:
        total = min(self.total, self.end)
        return msg("Progress {amount:+}: {total} of {end}.", amount=self.amount, total=total, end=self.end)


class Trouble(Event):
    KIND = "trouble"

    amount: int
    total: int
    end: int

    def sentence(self) -> Message:
        total = min(self.total, self.end)
        return msg("Trouble {amount:+}: {total} of {end}.", amount=self.amount, total=total, end=self.end)


class ChallengeWon(Event):
    KIND = "challenge_won"

    def sentence(self) -> Message:
        return msg("The challenge {name} is won.", name=self.name)


class ChallengeWonAtACost(Event):
    KIND = "challenge_costly"

    def sentence(self) -> Message:
        return msg("The challenge {name} is won, at a cost.", name=self.name)


class ChallengeLost(Event):
    KIND = "challenge_lost"

    def sentence(self) -> Message:
        return msg("The challenge {name} is lost.", name=self.name)


class ChallengeEnded(Event):
    KIND = "challenge_ended"

    def sentence(self) -> Message:
        return msg("The GM ended the challenge {name}.", name=self.name)
