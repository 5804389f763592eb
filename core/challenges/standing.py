"""How a challenge stands, and every step that changes that. Play and the win rates both go through these."""

from typing import Literal, NamedTuple, Self

from core.challenges.plans import Plan
from core.games.effects import ON_APPROACH, Effect

MOST_EASED = 3  # points of ST, on one approach
STEPS = ("progress", "trouble", "lower_trouble", *ON_APPROACH)  # what an effect can do to a standing

Status = Literal["open", "closed", "spent", "locked", "waiting"]
Outcome = Literal["won", "costly", "lost"]


class Standing(NamedTuple):
    """An approach is known by its place in the plan."""

    tried: tuple[int, ...]
    eased: tuple[int, ...]  # how much lower each one's ST is
    progress: int = 0
    trouble: int = 0
    accomplished: frozenset[int] = frozenset()
    unlocked: frozenset[int] = frozenset()
    closed: frozenset[int] = frozenset()

    @classmethod
    def at_start(cls, plan: Plan) -> Self:
        zeros = (0,) * len(plan.approaches)
        return cls(tried=zeros, eased=zeros)

    def outcome(self, plan: Plan) -> Outcome | None:
        """Once a track is full. With both full, it is won at a cost."""
        lost = self.trouble >= plan.limit
        if self.progress >= plan.goal:
            return "costly" if lost else "won"
        return "lost" if lost else None

    def tries_left(self, plan: Plan, place: int) -> int | None:
        """None is no limit."""
        tries = plan.approaches[place].tries
        return None if tries is None else max(0, tries - self.tried[place])

    def missing(self, plan: Plan, place: int) -> list[str]:
        """What it requires that has not been accomplished."""
        return [name for name in plan.approaches[place].requires if plan.place_of(name) not in self.accomplished]

    def is_locked(self, plan: Plan, place: int) -> bool:
        return plan.approaches[place].locked and place not in self.unlocked

    def status(self, plan: Plan, place: int) -> Status:
        if place in self.closed:
            return "closed"
        if self.tries_left(plan, place) == 0:
            return "spent"
        if self.is_locked(plan, place):
            return "locked"
        return "waiting" if self.missing(plan, place) else "open"

    def open(self, plan: Plan) -> list[int]:
        return [place for place in range(len(plan.approaches)) if self.status(plan, place) == "open"]

    def still_possible(self, plan: Plan) -> list[int]:
        """Those that are neither closed nor out of tries."""
        return [place for place in range(len(plan.approaches)) if self.status(plan, place) not in ("closed", "spent")]

    def taking(self, place: int) -> Self:
        """A try is used as soon as the approach is picked."""
        return self._replace(tried=_with(self.tried, place, self.tried[place] + 1))

    def accomplishing(self, plan: Plan, place: int) -> Self:
        progress = self.progress + plan.approaches[place].progress
        return self._replace(progress=progress, accomplished=self.accomplished | {place})

    def buying(self, plan: Plan, place: int, effect: Effect) -> Self:
        """On a roll for the approach at `place`. It is unchanged by an effect that would do nothing to it."""
        return self.after(plan, effect.does, effect.amount, plan.target(place, effect.approach))

    def after(self, plan: Plan, does: str, amount: int, target: int | None = None) -> Self:
        if does == "progress":
            return self._replace(progress=self.progress + amount)
        if does == "trouble":
            return self._replace(trouble=self.trouble + amount)
        if does == "lower_trouble":
            return self._replace(trouble=max(0, self.trouble - amount))
        if does not in ON_APPROACH or target is None or self.status(plan, target) in ("closed", "spent"):
            return self
        if does == "close":
            return self._replace(closed=self.closed | {target})
        if does == "ease":
            return self._replace(eased=_with(self.eased, target, min(MOST_EASED, self.eased[target] + amount)))
        return self._replace(unlocked=self.unlocked | {target}) if self.is_locked(plan, target) else self


def _with(counts: tuple[int, ...], place: int, count: int) -> tuple[int, ...]:
    return (*counts[:place], count, *counts[place + 1 :])
