"""The terms of a Lucky 7 roll, and its chances."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from core.basics.dice import Dice
from core.basics.text import Name, number
from core.basics.words import Message, Words, listed, msg
from core.games import sheet
from core.games.asking import alias_of, key_of
from core.games.house_rules import HouseRules
from core.games.lucky7.odds import Odds, odds
from core.games.lucky7.ratings import QUALITIES, QUALITY, SKILL, UNSKILLED, USUAL_QUALITY, spare_dice
from core.games.lucky7.result import Lucky7Result
from core.games.rating import Rating
from core.games.shape import Choice, Option, Outlook, Result, Scene, Step, Terms
from core.games.sheet import FIGHTING, Modifier, Sheet, Stat, as_term


class Setup(NamedTuple):
    """A Quality or skill of None is still to be asked for."""

    difficulty: int
    quality: Stat | None
    skill: Stat | None
    standing: tuple[Modifier, ...]
    spare: int
    qualities: tuple[Stat, ...] = ()  # the roller's own, while one is still to be asked for

    def __repr__(self) -> str:
        """Posted Roll buttons hold a hash of this, so it leaves out what most setups lack."""
        fields = (f"{name}={value!r}" for name, value in self._asdict().items() if value or name != "qualities")
        return f"Setup({', '.join(fields)})"

    def odds(self, quality: int) -> Odds:
        """A skill that is still to be asked for counts as 0."""
        bonus = (self.skill or UNSKILLED).value + sheet.total(self.standing)
        return odds(quality + self.spare, self.difficulty - bonus)


@dataclass(frozen=True)
class Lucky7Outlook(Outlook):
    setup: Setup
    quality: str | None  # as the terms name them, for a sheet that lacks the stat
    skill: str | None
    odds: dict[int, Odds]  # by Quality: the one that is known, or else the roller's own, or else all four


class Lucky7Odds(NamedTuple):
    """What /odds shows."""

    asked: Lucky7Outlook
    by_difficulty: dict[int, Odds]


class Lucky7Terms(Terms):
    system: Literal["lucky7"] = "lucky7"
    difficulty: int = Field(10, ge=1, le=100)
    quality: Name | None = None
    skill: Name | None = None
    choose: bool = False

    TITLE = msg("Lucky 7")
    LEVEL = "difficulty"
    LEVELS: ClassVar[dict[int, Words]] = {
        7: msg("7 easy"),
        10: msg("10 fair"),
        13: msg("13 hard"),
        16: msg("16 daunting"),
        19: msg("19 heroic"),
    }
    PURSES = ("fortune", "karma")
    SCALE = range(1, 101)
    ASKED = ("quality", "skill")
    FORM: ClassVar[dict[str, Message]] = {
        "difficulty": msg("Difficulty"),
        "quality": msg("Quality: 1 to 4, or a stat"),
        "skill": msg("Skill: a number or a stat"),
    }
    RATINGS: ClassVar[dict[str, Rating]] = {"quality": QUALITY, "skill": SKILL}
    KINDS = ("quality", "skill")

    @classmethod
    def template(cls, rules: HouseRules) -> tuple[Stat, ...]:
        qualities = (msg("Might"), msg("Grace"), msg("Wits"), msg("Presence"))
        stats = [Stat(name=str(name), value=2, kind="quality") for name in qualities]
        return (*stats, Stat(name=str(FIGHTING), value=0, kind="skill"))

    def level_of(self, foe: Sheet, rules: HouseRules) -> int | None:
        quality, skill = QUALITY.best(foe), SKILL.best(foe, FIGHTING.template)
        if not (quality or skill):
            return None
        dice = (quality.value if quality else USUAL_QUALITY) + spare_dice(rules)
        even = max(total for total in range(1, 21) if odds(dice, total).success >= Fraction(1, 2))
        return max(1, even + (skill or UNSKILLED).value)

    def under(self, rules: HouseRules) -> Self:
        return self.but(quality=QUALITY.tidy(self.quality), skill=SKILL.tidy(self.skill))

    def check(self, scene: Scene) -> None:
        for rating, typed in ((QUALITY, self.quality), (SKILL, self.skill)):
            if typed is not None:
                rating.read(typed, scene.roller)

    def setup(self, scene: Scene) -> Setup:
        roller = scene.roller
        has_no_skill_to_pick = self.skill is None and not SKILL.stats(roller)
        skill = UNSKILLED if has_no_skill_to_pick else SKILL.find(self.skill, roller) or _habit(SKILL, "skill", scene)
        quality = QUALITY.find(self.quality, roller) or _habit(QUALITY, "quality", scene)
        own = () if quality else tuple(QUALITY.marked(roller))
        return Setup(self.difficulty, quality, skill, roller.modifiers, spare_dice(scene.rules), own)

    def outlook(self, scene: Scene) -> Lucky7Outlook:
        setup = self.setup(scene)
        own = sorted({stat.value for stat in setup.qualities})
        qualities = [setup.quality.value] if setup.quality else own or QUALITIES
        return Lucky7Outlook(
            self.system, setup, self.quality, self.skill, {each: setup.odds(each) for each in qualities}
        )

    def odds(self, scene: Scene) -> Lucky7Odds:
        """With seven difficulties around this one, three apart as the usual ones are."""
        asked, quality = self.outlook(scene), QUALITY.read(self.quality or "", scene.roller).value
        lowest = self.difficulty - 3 * min(3, (self.difficulty - 1) // 3)
        nearby = range(lowest, lowest + 21, 3)
        return Lucky7Odds(asked, {each: asked.setup._replace(difficulty=each).odds(quality) for each in nearby})

    def label(self) -> Words:
        quality: Words | None = self.quality
        if self.quality and number(self.quality) is not None:
            quality = msg("Quality {value}", value=self.quality)
        stats = listed([quality or self.TITLE, None if self.skill == "0" else self.skill], " + ")
        return msg("{stats} against {difficulty}", stats=stats, difficulty=self.difficulty)

    def repeated(self, result: Result) -> Self:
        if not (isinstance(result, Lucky7Result) and result.quality and result.skill):
            return self
        return self.but(quality=as_term(result.quality), skill=as_term(result.skill))

    def boosts(self, scene: Scene) -> Choice | None:
        return Choice("choose", "", default=(), buttons=(Option("choose", msg("Roll and pick my dice")),))

    def boosted(self, key: str, scene: Scene) -> Self:
        return self.but(choose=True)

    def roll(self, scene: Scene, dice: Dice) -> Step:
        setup = self.setup(scene)._asdict()
        del setup["qualities"]  # they are asked for from the sheet as it is then
        return Step(Lucky7Result(**setup, choose=self.choose).thrown(scene, dice))


def _habit(rating: Rating, choice: str, scene: Scene) -> Stat | None:
    habit = scene.habits.get(choice)
    offers = rating.offers(scene.roller) if habit else []
    return next((stat for stat in offers if habit in (key_of(stat), alias_of(stat))), None)
