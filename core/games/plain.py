"""Ordinary dice notation. It has no verdict, but takes the games' path so that it is sealed and stored like them."""

from typing import Literal, Self

from pydantic import Field

from core.basics.dice import Dice
from core.games import notation
from core.games.house_rules import HouseRules
from core.games.shape import Result, Scene, Step, Terms


class PlainTerms(Terms):
    system: Literal["dice"] = "dice"
    dice: str
    times: int = 1

    TITLE = "Dice"

    def under(self, rules: HouseRules) -> Self:
        return self.but(dice=notation.read(self.dice, self.times).text.replace(" ", ""))

    def roll(self, scene: Scene, dice: Dice) -> Step:
        expression = notation.read(self.dice, self.times)
        return Step(PlainResult(read=expression.text, throws=notation.throw(expression, dice, self.times)))


class PlainResult(Result):
    system: Literal["dice"] = "dice"
    read: str
    throws: tuple[notation.Throw, ...] = Field(min_length=1)

    @property
    def success(self) -> None:
        return None

    @property
    def decided(self) -> bool:
        return True
