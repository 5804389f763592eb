"""How a game words its terms and results. The cards around them are shared."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from bot.chat.card import Tone
from core.games.house_rules import HouseRules
from core.games.shape import Result, Scene, Terms

T = TypeVar("T", bound=Terms)
R = TypeVar("R", bound=Result)


class Face(ABC, Generic[T, R]):
    @abstractmethod
    def help(self, rules: HouseRules) -> list[str]:
        """The game in a screen, as this table plays it."""

    def terms(self, terms: T, scene: Scene) -> list[str]:
        """For a task's card, with the odds."""
        return []

    @abstractmethod
    def verdict(self, result: R) -> tuple[str, Tone]: ...

    @abstractmethod
    def working(self, result: R, names: tuple[str, str], for_task: bool) -> list[str]:
        """Every die and every term of the sum."""

    def story(self, result: R, names: tuple[str, str] = ("", "")) -> list[str]:
        """What came of it, besides the task's own stakes. `names` are the roller's and any rival's."""
        return []


FACES: dict[str, Face[Any, Any]] = {}  # by system; each game adds its own
