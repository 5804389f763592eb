"""A challenge: a situation, and the approaches that might master it before trouble does."""

from functools import lru_cache
from typing import Literal, Self

from pydantic import Field, model_validator

from core.basics import limits
from core.basics.frozen import Frozen
from core.basics.text import Name, Sentence, matching, spelling
from core.basics.words import msg
from core.engine.record import Id, Record, Shelf
from core.games.effects import Effect


class Approach(Frozen):
    """A term left out is the campaign's default."""

    name: Name
    skill: Name
    description: Sentence = ""
    dice: int | None = Field(None, ge=1, le=20)
    st: int | None = Field(None, ge=2, le=100)
    ct: int | None = Field(None, ge=1, le=100)
    needs: int | None = Field(None, ge=1, le=20)
    progress: int = Field(1, ge=0, le=10)
    tries: int | None = Field(None, ge=1, le=99)
    requires: tuple[Name, ...] = Field((), max_length=limits.APPROACHES)  # all must have been accomplished
    locked: bool = False  # until an effect unlocks it
    effects: tuple[Effect, ...] = Field((), max_length=10)


class Plan(Frozen):
    """A challenge as its author wrote it. A challenge file is one of these, in TOML."""

    name: Name
    situation: Sentence = ""
    goal: int = Field(ge=1, le=30)
    limit: int = Field(ge=1, le=30)
    die: int | None = Field(None, ge=2, le=100)
    auto_trouble: bool = False
    won: Sentence = ""
    lost: Sentence = ""
    approaches: tuple[Approach, ...] = Field((), max_length=limits.APPROACHES)
    effects: tuple[Effect, ...] = Field((), max_length=10)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        if len({spelling(approach.name) for approach in self.approaches}) < len(self.approaches):
            raise ValueError(msg("two approaches have the same name"))
        return self

    def place_of(self, name: str) -> int | None:
        return _place(name, tuple(each.name for each in self.approaches))

    def target(self, place: int, named: str) -> int | None:
        """The approach that an effect changes, when it is bought on a roll for the one at `place`."""
        return self.place_of(named) if named else place

    def effects_at(self, place: int) -> dict[str, Effect]:
        """The challenge's own effects that reach a roll for that approach, by their keys in a menu."""
        approach = self.approaches[place]
        own = {f"a{n}": each for n, each in enumerate(approach.effects)}
        shared = {f"c{n}": each for n, each in enumerate(self.effects)}
        return {
            key: each for key, each in (own | shared).items() if each.reaches(approach.skill, approach.name, self.name)
        }


@lru_cache(maxsize=1024)
def _place(name: str, names: tuple[str, ...]) -> int | None:
    return next(iter(matching(name, ((each, place) for place, each in enumerate(names)))), None)


class Throw(Frozen):
    """What one roll has added to the tracks."""

    roll: Id
    progress: int = Field(0, ge=0)
    trouble: int = Field(0, ge=0)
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
    tried: dict[int, int] = Field(default_factory=dict)  # by approach
    barred: tuple[tuple[Id, int], ...] = ()  # an object, and an approach
    untrained: tuple[tuple[Id, int], ...] = ()  # likewise, where it has agreed to roll without the skill
    throws: tuple[Throw, ...] = ()  # in the order thrown, from the first that still has points to spend

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state == "running" else None

    @property
    def reached(self) -> bool:
        return self.progress >= self.plan.goal

    @property
    def closing(self) -> bool:
        """A track is full, so it ends as soon as the rolls before that one are spent."""
        return self.reached or self.trouble >= self.plan.limit

    @property
    def exhausted(self) -> bool:
        """No approach has a try left."""
        return all(self.tries_left(index) == 0 for index in range(len(self.plan.approaches)))

    def noting(self, roll: int, progress: int = 0, trouble: int = 0, spent: bool = False) -> Self:
        """With what a roll adds to the tracks, and whether all its points are now spent."""
        throws = {each.roll: each for each in self.throws}
        old = throws.get(roll, Throw(roll=roll))
        throws[roll] = Throw(roll=roll, progress=old.progress + progress, trouble=old.trouble + trouble, spent=spent)
        return self.but(
            throws=tuple(throws.values()), progress=self.progress + progress, trouble=self.trouble + trouble
        )

    def counted(self) -> Self:
        """Judged after each roll in the order thrown, however quickly their points were spent."""
        throws = self.throws
        while throws and throws[0].spent:
            throws = throws[1:]
            then = self.but(
                throws=(),
                progress=self.progress - sum(each.progress for each in throws),
                trouble=self.trouble - sum(each.trouble for each in throws),
            )
            if then.closing:
                return then.judged()
        return self.but(throws=throws)

    def tries_left(self, index: int) -> int | None:
        """None is no limit."""
        tries = self.plan.approaches[index].tries
        return None if tries is None else max(0, tries - self.tried.get(index, 0))

    def judged(self) -> Self:
        """Over, if a track is full. With both full, it is won at a cost."""
        lost = self.trouble >= self.plan.limit
        if self.reached:
            return self.but(state="costly" if lost else "won")
        return self.but(state="lost") if lost else self

    def unmade(self) -> Self:
        return self.but(state="ended")
