"""What history keeps about karma and Fortune Tokens."""

from typing import ClassVar

from core.basics.words import Message, msg
from core.engine.events import Event
from core.objects.reasons import NO_REASON, Reason
from core.objects.records import Purse, quantity


class PointsEvent(Event):
    """Points came or went. Unless a kind says more, they were given or taken away."""

    PURSE: ClassVar[Purse]

    amount: int  # negative when they went
    total: int
    reason: Reason = NO_REASON

    def sentence(self) -> Message:
        name, points, total, reason = self.name, self.points, self.total, self.reason.words()
        if self.amount > 0 and reason:
            return msg(
                "{name} gains {points} ({reason}) and now has {total}.",
                name=name,
                points=points,
                reason=reason,
                total=total,
            )
        if self.amount > 0:
            return msg("{name} gains {points} and now has {total}.", name=name, points=points, total=total)
        if reason:
            return msg(
                "{name} loses {points} ({reason}) and now has {total}.",
                name=name,
                points=points,
                reason=reason,
                total=total,
            )
        return msg("{name} loses {points} and now has {total}.", name=name, points=points, total=total)

    @property
    def points(self) -> Message:
        return quantity(self.PURSE, abs(self.amount))


class PointsSpent(PointsEvent):
    def sentence(self) -> Message:
        return msg("{name} spends {points} ({total} left).", name=self.name, points=self.points, total=self.total)


class KarmaChanged(PointsEvent):
    KIND = "karma_changed"
    PURSE = "karma"


class FortuneChanged(PointsEvent):
    KIND = "fortune_changed"
    PURSE = "fortune"


class KarmaSpent(PointsSpent):
    KIND = "karma_spent"
    PURSE = "karma"


class FortuneSpent(PointsSpent):
    KIND = "fortune_spent"
    PURSE = "fortune"


class KarmaEarned(PointsEvent):
    KIND = "karma_earned"
    PURSE = "karma"

    def sentence(self) -> Message:
        return msg("{name} earns {points} and now has {total}.", name=self.name, points=self.points, total=self.total)


class FortuneEarned(PointsEvent):
    KIND = "fortune_earned"
    PURSE = "fortune"

    def sentence(self) -> Message:
        return msg(
            "{name} earns {points} for {reason} and now has {total}.",
            reason=self.reason.words(),
            name=self.name,
            points=self.points,
            total=self.total,
        )
