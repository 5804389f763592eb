"""Ordinary dice notation. It has no verdict, but takes the games' path so that it is sealed and stored like them."""

from typing import ClassVar, Literal, Self

from pydantic import Field

from core.basics.dice import Dice
from core.basics.text import tidy
from core.basics.words import Message, Words, msg
from core.games import notation
from core.games.house_rules import HouseRules
from core.games.shape import Result, Scene, Step, Terms
from core.games.sheet import Modifier, Stat, total


class PlainTerms(Terms):
    system: Literal["dice"] = "dice"
    dice: str
    times: int = 1

    TITLE = msg("Dice")
    FORM: ClassVar[dict[str, Message]] = {
        "dice": msg("Dice, such as 2d6+1 or d20+Fencing"),
        "times": msg("How many times"),
    }

    def label(self) -> Words:
        return self.dice if self.times == 1 else msg("{dice} ({times}×)", dice=self.dice, times=self.times)

    @property
    def needs_sheet(self) -> bool:
        return notation.names_a_stat(self.dice)

    def under(self, rules: HouseRules) -> Self:
        """A roll that names a stat is kept as typed, and read afresh from the sheet each time."""
        if self.needs_sheet:
            return self.but(dice=tidy(self.dice))
        return self.but(dice=notation.read(self.dice, self.times).text.replace(" ", ""))

    def check(self, scene: Scene) -> None:
        if self.needs_sheet:
            notation.read(notation.with_values(self.dice, scene.roller)[0], self.times)

    def roll(self, scene: Scene, dice: Dice) -> Step:
        text, stats = notation.with_values(self.dice, scene.roller)
        expression = notation.read(text, self.times)
        standing = scene.roller.modifiers if stats else ()  # a roll that names a stat is the object's own test
        throws = tuple(throw.plus(total(standing)) for throw in notation.throw(expression, dice, self.times))
        return Step(PlainResult(read=expression.text, throws=throws, stats=stats, standing=standing))


class PlainResult(Result):
    system: Literal["dice"] = "dice"
    read: str
    throws: tuple[notation.Throw, ...] = Field(min_length=1)
    stats: tuple[Stat, ...] = ()  # those that it named
    standing: tuple[Modifier, ...] = ()  # each throw's total includes them

    @property
    def success(self) -> None:
        return None

    @property
    def decided(self) -> bool:
        return True
