"""A challenge in play."""

from typing import Annotated, Literal, Self

from pydantic import Field

from core.basics.frozen import Frozen
from core.challenges.plans import Plan
from core.challenges.standing import MOST_EASED, Standing
from core.engine.record import Id, Record, Shelf


class Throw(Frozen):
    """What one roll has added to the tracks."""

    roll: Id
    progress: int = Field(0, ge=0)
    trouble: int = 0  # it may have lowered it
    spent: bool = False


class Challenge(Record):
    KIND = "challenge"
    SECTION = "challenges"
    SINCE = 1
    MOST_IN_PLAY = 1

    plan: Plan
    state: Literal["running", "won", "costly", "lost", "ended"] = "running"
    progress: int = Field(0, ge=0)
    trouble: int = Field(0, ge=0)
    # An approach is known by its place in the plan.
    tried: dict[int, int] = Field(default_factory=dict)
    eased: dict[int, Annotated[int, Field(ge=0, le=MOST_EASED)]] = Field(default_factory=dict)
    accomplished: tuple[int, ...] = ()
    unlocked: tuple[int, ...] = ()
    closed: tuple[int, ...] = ()
    barred: tuple[tuple[Id, int], ...] = ()  # an object, and an approach
    untrained: tuple[tuple[Id, int], ...] = ()  # likewise, where it has agreed to roll without the skill
    throws: tuple[Throw, ...] = ()  # in the order thrown, from the first that still has points to spend
    last_roll: Id | None = None  # the last that a player finished. Its card offers the next approach

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state == "running" else None

    @property
    def standing(self) -> Standing:
        places = range(len(self.plan.approaches))
        return Standing(
            tried=tuple(self.tried.get(place, 0) for place in places),
            eased=tuple(self.eased.get(place, 0) for place in places),
            progress=self.progress,
            trouble=self.trouble,
            accomplished=frozenset(self.accomplished),
            unlocked=frozenset(self.unlocked),
            closed=frozenset(self.closed),
        )

    def at(self, standing: Standing) -> Self:
        return self.but(
            tried={place: count for place, count in enumerate(standing.tried) if count},
            eased={place: count for place, count in enumerate(standing.eased) if count},
            progress=standing.progress,
            trouble=standing.trouble,
            accomplished=tuple(sorted(standing.accomplished)),
            unlocked=tuple(sorted(standing.unlocked)),
            closed=tuple(sorted(standing.closed)),
        )

    @property
    def closing(self) -> bool:
        """Some roll has filled a track, so it ends as soon as that roll and those before it are spent."""
        return self.state != "running" or any(each.outcome(self.plan) for each in self._standings())

    def noting(self, roll: int, standing: Standing, spent: bool = False) -> Self:
        """As a roll has left it, and whether all that roll's points are now spent."""
        throws = {each.roll: each for each in self.throws}
        old = throws.get(roll, Throw(roll=roll))
        throws[roll] = Throw(
            roll=roll,
            progress=old.progress + standing.progress - self.progress,
            trouble=old.trouble + standing.trouble - self.trouble,
            spent=spent,
        )
        return self.at(standing).but(throws=tuple(throws.values()))

    def counted(self) -> Self:
        """Judged after each roll in the order thrown, however quickly their points were spent."""
        for place, after in enumerate(self._standings()[1:]):
            if not self.throws[place].spent:
                return self.but(throws=self.throws[place:])
            if after.outcome(self.plan):
                return self.at(after).but(throws=()).judged()
        return self.but(throws=())

    def judged(self) -> Self:
        """Over, if a track is full."""
        outcome = self.standing.outcome(self.plan)
        return self.but(state=outcome) if outcome else self

    def unmade(self) -> Self:
        return self.but(state="ended")

    def _standings(self) -> list[Standing]:
        """With the tracks as they were before the first of its throws, and then after each."""
        now, progress, trouble = self.standing, self.progress, self.trouble
        backwards = [now]
        for throw in reversed(self.throws):
            progress, trouble = progress - throw.progress, trouble - throw.trouble
            backwards.append(now._replace(progress=max(0, progress), trouble=max(0, trouble)))
        return backwards[::-1]
