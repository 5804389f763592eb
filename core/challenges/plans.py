"""A challenge as it is written: a situation, and the approaches that might master it before trouble does."""

from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar, Self

from pydantic import Field, model_validator

from core.basics import limits
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.text import Name, Sentence, fold, matching, spelling
from core.basics.words import Message, msg
from core.games.effects import Effect
from core.games.situations import Situation, stacked
from core.games.situations.shipped import Situations
from core.games.ways import several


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
    situations: Situations = ()
    effects: tuple[Effect, ...] = Field((), max_length=limits.CHALLENGE_EFFECTS)

    BOXES: ClassVar[dict[str, Message]] = {
        "progress": msg("The progress that it brings"),
        "dice": msg("How many dice"),
        "st": msg("ST: a die gives SP on this or more"),
        "ct": msg("CT: a die gives CP on this or less"),
        "needs": msg("The SP needed to accomplish it"),
        "tries": msg("How often it can be tried in all"),
    }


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
    situations: Situations = ()
    approaches: tuple[Approach, ...] = Field((), max_length=limits.APPROACHES)
    effects: tuple[Effect, ...] = Field((), max_length=limits.CHALLENGE_EFFECTS)

    BOXES: ClassVar[dict[str, Message]] = {
        "goal": msg("Goal: the progress that wins"),
        "limit": msg("Limit: the trouble that loses"),
        "die": msg("The dice's sides"),
    }

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        if len({spelling(approach.name) for approach in self.approaches}) < len(self.approaches):
            raise ValueError(msg("two approaches have the same name"))
        return self

    def place_of(self, name: str) -> int | None:
        return _place(name, tuple(each.name for each in self.approaches))

    def with_approach(self, approach: Approach, place: int | None = None) -> Self:
        """In place of the one that is there, or as the last."""
        approaches = list(self.approaches)
        if place is not None:
            approaches[place] = approach
        elif len(approaches) >= limits.APPROACHES:
            raise Refusal(msg("The limit is {most} approaches. Change one that is there.", most=limits.APPROACHES))
        else:
            approaches.append(approach)
        return self.retyped(approaches=tuple(approaches))

    def target(self, place: int, named: str) -> int | None:
        """The approach that an effect changes, when it is bought on a roll for the one at `place`."""
        return self.place_of(named) if named else place

    def situations_at(self, place: int) -> tuple[Situation, ...]:
        return stacked(self.approaches[place].situations, self.situations)

    def stock(self, place: int) -> dict[str, Effect]:
        """That approach's effects and the shared ones, by their keys in a menu."""
        own = {f"a{n}": each for n, each in enumerate(self.approaches[place].effects)}
        return own | {f"c{n}": each for n, each in enumerate(self.effects)}

    def effects_at(self, place: int) -> dict[str, Effect]:
        """All that the plan brings to a roll for that approach, with the skill that it names."""
        around = {key: each for situation in self.situations_at(place) for key, each in situation.stock().items()}
        return self.within_reach(place, self.stock(place) | around)

    def within_reach(self, place: int, effects: Mapping[str, Effect]) -> dict[str, Effect]:
        """Those that a roll for that approach could buy, with any of its skills."""
        approach, situations = self.approaches[place], self.situations_at(place)
        skills = set(map(fold, (approach.skill, *several(approach.skill))))

        def reaches(effect: Effect) -> bool:
            skill = effect.skill if fold(effect.skill) in skills else ""
            in_force = effect.situation and any(each.is_called(effect.situation) for each in situations)
            return effect.reaches(skill, approach.name, effect.situation if in_force else self.name)

        return {key: effect for key, effect in effects.items() if reaches(effect)}


@lru_cache(maxsize=1024)
def _place(name: str, names: tuple[str, ...]) -> int | None:
    return next(iter(matching(name, ((each, place) for place, each in enumerate(names)))), None)
