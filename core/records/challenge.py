"""A challenge: a situation, and the approaches that might master it before trouble does."""

from typing import Literal, Self

from pydantic import Field, model_validator

from core import limits
from core.effects import Effect
from core.frozen import Frozen
from core.records.base import Id, Record, Shelf
from core.text import Name, Sentence, spelling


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
            raise ValueError("two approaches have the same name")
        return self


class Challenge(Record):
    KIND = "challenge"

    plan: Plan
    state: Literal["running", "won", "costly", "lost", "ended"] = "running"
    progress: int = Field(0, ge=0)
    trouble: int = Field(0, ge=0)
    tried: dict[int, int] = Field(default_factory=dict)  # by approach
    barred: tuple[tuple[Id, int], ...] = ()  # an object, and an approach

    @property
    def shelf(self) -> Shelf | None:
        return "live" if self.state == "running" else None

    @property
    def reached(self) -> bool:
        return self.progress >= self.plan.goal

    def tries_left(self, index: int) -> int | None:
        tries = self.plan.approaches[index].tries
        return None if tries is None else tries - self.tried.get(index, 0)

    def judged(self) -> Self:
        lost = self.trouble >= self.plan.limit
        if self.reached:
            return self.but(state="costly" if lost else "won")
        return self.but(state="lost") if lost else self

    def unmade(self) -> Self:
        return self.but(state="ended")
