"""How a game words its terms and results. The cards around them are shared."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from bot.chat.card import Tone
from bot.chat.words import Markdown, dotted, say
from core.games.house_rules import HouseRules
from core.games.shape import Outlook, Result, Verdict

V = TypeVar("V", bound=Outlook)
R = TypeVar("R", bound=Result)


class Wording(ABC, Generic[V, R]):
    """Each method gives lines of markdown. `names` are the roller's and any rival's."""

    @abstractmethod
    def help(self, rules: HouseRules) -> list[str]:
        """The game in a screen, as this table plays it."""

    def outlook(self, outlook: V) -> list[str]:
        """A task's terms, with the odds."""
        return []

    def asides(self, outlook: V) -> list[str]:
        """Those lines of the outlook that need saying only once, if they hold for everyone in a task."""
        return []

    @abstractmethod
    def headline(self, result: R, verdict: Verdict | None) -> tuple[str, Tone]:
        """The verdict that was stored with the roll, or how things stand while there is none."""

    @abstractmethod
    def working(self, result: R, names: tuple[str, str], for_task: bool) -> list[str]:
        """Every die and every term of the sum."""

    def story(self, result: R, names: tuple[str, str] = ("", "")) -> list[str]:
        """What came of it, besides the task's own stakes."""
        return []


WORDINGS: dict[str, Wording[Any, Any]] = {}  # by system; each game adds its own


def worded_verdict(verdict: Verdict) -> tuple[str, Tone]:
    if verdict.grade == "critical":
        return (say("Critical success"), Tone.GREAT) if verdict.success else (say("Critical failure"), Tone.AWFUL)
    if verdict.grade == "magnificent":
        return say("Magnificent success · Blunder") if verdict.blunder else say("Magnificent success"), Tone.GREAT
    if verdict.success:
        return say("Success · Blunder") if verdict.blunder else say("Success"), Tone.GOOD
    return say("Failure · Blunder") if verdict.blunder else say("Failure"), Tone.BAD


def small(*parts: str) -> list[str]:
    """A line of workings, if there are any. The parts are markdown already."""
    line = dotted(*parts)
    return [f"-# {line}"] if line else []


def signed(bonus: int, sources: Sequence[str]) -> Markdown:
    """What is added to the dice. Sources that cancel out show as +0, or they would seem to have been left out."""
    return Markdown(f"{bonus:+}" if bonus or sources else "")
