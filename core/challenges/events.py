"""What history keeps of a challenge."""

from typing import Self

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


class OnATrack(Event):
    amount: int
    total: int
    end: int

    def including(self, earlier: Event) -> Self | None:
        return self.but(amount=earlier.amount + self.amount) if isinstance(earlier, type(self)) else None


class Progress(OnATrack):
    KIND = "progress"

    def sentence(self) -> Message:
        total = min(self.total, self.end)
        return msg("Progress {amount:+}: {total} of {end}.", amount=self.amount, total=total, end=self.end)


class Trouble(OnATrack):
    KIND = "trouble"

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


class TroubleLowered(OnATrack):
    KIND = "trouble_lowered"

    def sentence(self) -> Message:
        total = min(self.total, self.end)
        return msg("Trouble −{amount}: {total} of {end}.", amount=self.amount, total=total, end=self.end)


class ApproachOpened(Event):
    KIND = "approach_opened"

    approach: Label

    def sentence(self) -> Message:
        return msg("“{approach}” is now open.", approach=self.approach)


class ApproachUnlocked(Event):
    """It still waits for another."""

    KIND = "approach_unlocked"

    approach: Label

    def sentence(self) -> Message:
        return msg("“{approach}” is unlocked.", approach=self.approach)


class ApproachClosed(Event):
    KIND = "approach_closed"

    approach: Label

    def sentence(self) -> Message:
        return msg("“{approach}” is closed.", approach=self.approach)


class ApproachEased(Event):
    KIND = "approach_eased"

    approach: Label
    amount: int

    def sentence(self) -> Message:
        return msg("“{approach}” is easier: ST −{amount}.", approach=self.approach, amount=self.amount)
