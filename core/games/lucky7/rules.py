"""A Lucky 7 roll, from its terms through the keep and Fortune to the narration."""

from fractions import Fraction
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from core.basics.dice import Dice
from core.basics.text import Name, Sentence
from core.basics.words import Message, msg
from core.games import sheet
from core.games.asking import answered, ask_for
from core.games.house_rules import HouseRules
from core.games.lucky7 import keep
from core.games.lucky7.keep import LUCKY
from core.games.lucky7.odds import Odds, odds
from core.games.shape import Answer, Ask, Choice, Consequence, Option, Result, Scene, Step, Terms, Verdict
from core.games.sheet import Modifier, Rating, Stat

QUALITY = Rating("Quality", 1, 4)
SKILL = Rating("A skill bonus", -20, 50)
QUALITIES, SKILLS = range(1, 5), range(6)
UNSKILLED = Stat(name="", value=0)

Faces = tuple[Annotated[int, Field(ge=1, le=10)], ...]
Stage = Literal["quality", "skill", "keep", "fortune", "narrate", "award", "done"]

BUTTONS = {
    ("fortune", "spend"): msg("Spend a Fortune Token"),
    ("fortune", "accept"): msg("Accept"),
    ("narrate", "narrate"): msg("Narrate"),
    ("narrate", "skip"): msg("Skip"),
    ("award", "award"): msg("Award Fortune"),
    ("award", "skip"): msg("No token"),
}


def spare_dice(rules: HouseRules) -> int:
    return int(rules.lucky7_dice == "quality+1")


class Setup(NamedTuple):
    """A Quality or skill of None is still to be asked for."""

    difficulty: int
    quality: Stat | None
    skill: Stat | None
    standing: tuple[Modifier, ...]
    spare: int

    def odds(self, quality: int) -> Odds:
        """A skill that is still to be asked for counts as 0."""
        bonus = (self.skill or UNSKILLED).value + sheet.total(self.standing)
        return odds(quality + self.spare, self.difficulty - bonus)


class Lucky7Terms(Terms):
    system: Literal["lucky7"] = "lucky7"
    difficulty: int = Field(10, ge=1, le=100)
    quality: Name | None = None
    skill: Name | None = None
    choose: bool = False

    TITLE = "Lucky 7"
    LEVEL = "difficulty"
    LEVELS: ClassVar[dict[int, str]] = {7: "7 easy", 10: "10 fair", 13: "13 hard", 16: "16 daunting", 19: "19 heroic"}
    PURSES = ("fortune", "karma")
    SCALE = range(1, 101)
    ASKED = ("quality", "skill")
    FORM: ClassVar[dict[str, str]] = {
        "difficulty": "Difficulty",
        "quality": "Quality: 1 to 4, or a stat",
        "skill": "Skill: a number or a stat",
    }

    def under(self, rules: HouseRules) -> Self:
        return self.but(quality=QUALITY.tidy(self.quality), skill=SKILL.tidy(self.skill))

    def check(self, scene: Scene) -> None:
        for rating, typed in ((QUALITY, self.quality), (SKILL, self.skill)):
            if typed is not None:
                rating.read(typed, scene.roller)

    def setup(self, scene: Scene) -> Setup:
        roller = scene.roller
        has_no_skill_to_pick = self.skill is None and not roller.stats
        skill = UNSKILLED if has_no_skill_to_pick else SKILL.find(self.skill, roller)
        return Setup(
            self.difficulty, QUALITY.find(self.quality, roller), skill, roller.modifiers, spare_dice(scene.rules)
        )

    def boosts(self, scene: Scene) -> Choice | None:
        return Choice("choose", "", default=(), buttons=(Option("choose", "Roll and pick my dice"),))

    def boosted(self, key: str, scene: Scene) -> Self:
        return self.but(choose=True)

    def roll(self, scene: Scene, dice: Dice) -> Step:
        return Step(Lucky7Result(**self.setup(scene)._asdict(), choose=self.choose).thrown(scene, dice))


class Lucky7Result(Result):
    system: Literal["lucky7"] = "lucky7"
    stage: Stage = "quality"
    difficulty: int = Field(ge=1, le=100)
    quality: Stat | None = None
    skill: Stat | None = None
    standing: tuple[Modifier, ...] = ()
    choose: bool = False
    spare: int | None = Field(None, ge=0, le=1)  # dice beyond the Quality; None follows the house rule
    pool: Faces = ()
    tokens: int = Field(0, ge=0)  # how many of the pool's last dice were bought
    kept: Faces = ()
    runs: dict[int, Faces] = Field(default_factory=dict)
    narration: Sentence = ""

    OUTCOMES: ClassVar[dict[str, Message]] = {
        "lucky7_success": msg("Lucky 7 successes"),
        "magnificent": msg("Magnificent successes"),
        "blunder": msg("Blunders"),
    }

    @model_validator(mode="after")
    def _could_be_thrown(self) -> Self:
        if self.quality and self.quality.value not in QUALITIES:
            raise ValueError("the Quality is out of range")
        if self.stage not in ("quality", "skill") and not 1 <= len(self.pool) - self.tokens <= QUALITY.high + 1:
            raise ValueError("the pool doesn't fit the Quality and the tokens spent")
        return self

    @property
    def bonus(self) -> int:
        return (self.skill or UNSKILLED).value + sheet.total(self.standing)

    @property
    def need(self) -> int:
        return self.difficulty - self.bonus

    @property
    def extra(self) -> tuple[int, ...]:
        return self.runs.get(self.kept[0], ()) if keep.matches(self.kept) else ()

    @property
    def total(self) -> int:
        return sum(self.kept) + sum(self.extra) + self.bonus

    @property
    def success(self) -> bool | None:
        return self.total >= self.difficulty if self.stage in ("narrate", "award", "done") else None

    @property
    def magnificent(self) -> bool:
        return self.total >= self.difficulty + LUCKY

    @property
    def blunder(self) -> bool:
        return sum(self.kept) < LUCKY

    def verdict(self) -> Verdict | None:
        if self.success is None:
            return None
        return Verdict(success=self.success, grade="magnificent" if self.magnificent else None, blunder=self.blunder)

    @classmethod
    def said(cls, choice: str, option: str) -> Message | None:
        return _keep_label(option) if choice == "keep" else BUTTONS.get((choice, option))

    def choice(self, scene: Scene) -> Choice | None:
        match self.stage:
            case "quality":
                return ask_for("quality", "Which Quality?", QUALITY.offers(scene.roller, QUALITIES), default=2)
            case "skill":
                return ask_for("skill", "Which skill?", SKILL.offers(scene.roller, SKILLS), default=0)
            case "keep":
                menu = tuple(map(_keep_option, keep.prospects(self.pool, self.need, self.runs)))
                return Choice("keep", "Which two do you keep?", default=(menu[0].key,), menu=menu)
            case "fortune":
                chances = (("success", keep.one_more_die(self.pool, self.need, self.runs)),)
                buttons = (
                    Option("spend", "Spend a Fortune Token", chances=chances),
                    Option("accept", "Accept"),
                )
                return Choice("fortune", "A Fortune Token would add a die", default=("accept",), buttons=buttons)
            case "narrate":
                prompt = "Tell the table how it goes wrong" if self.blunder else "Tell the table how it looks"
                buttons = (Option("narrate", "Narrate", asks=(Ask("narration", prompt),)), Option("skip", "Skip"))
                return Choice("narrate", prompt, default=("skip",), buttons=buttons, optional=True)
            case "award":
                buttons = (Option("award", "Award Fortune"), Option("skip", "No token"))
                return Choice("award", "Worth a Fortune Token?", ("skip",), buttons=buttons, by="gm", optional=True)
            case "done":
                return None

    def apply(self, answer: Answer, scene: Scene, dice: Dice) -> Step:
        match self.stage, answer.keys[0]:
            case "quality", _:
                quality = answered(answer, QUALITY.offers(scene.roller, QUALITIES))
                return Step(self.but(quality=quality).thrown(scene, dice))
            case "skill", _:
                return Step(self.but(skill=answered(answer, SKILL.offers(scene.roller, SKILLS))).thrown(scene, dice))
            case "keep", pair:
                return Step(self._kept(tuple(map(int, pair.split("+"))), scene.roller.fortune, scene, dice))
            case "fortune", "spend":
                bought = self.but(pool=(*self.pool, dice.roll(10)), tokens=self.tokens + 1, kept=())
                cost = Consequence(does="fortune", amount=-1)
                return Step(bought._keeping(scene.roller.fortune - 1, scene, dice), (cost,))
            case "fortune", _:
                return Step(self._landed(scene))
            case "narrate", "narrate":
                stage: Stage = "award" if self.blunder and scene.roller.name else "done"
                return Step(self.but(narration=answer.details["narration"], stage=stage))
            case "award", "award":
                return Step(
                    self.but(stage="done"), (Consequence(does="fortune", amount=1, text="a blunder", cause="blunder"),)
                )
            case _:
                return Step(self.but(stage="done"))

    def thrown(self, scene: Scene, dice: Dice) -> Self:
        """Throws the pool, once every term is known."""
        if self.quality is None or self.skill is None:
            return self.but(stage="quality" if self.quality is None else "skill")
        spare = spare_dice(scene.rules) if self.spare is None else self.spare
        pool = dice.pool(self.quality.value + spare, 10)
        return self.but(pool=pool)._keeping(scene.roller.fortune, scene, dice)

    def _keeping(self, tokens: int, scene: Scene, dice: Dice) -> Self:
        ways = keep.prospects(self.pool, self.need, self.runs)
        if len(ways) > 1 and (self.choose or keep.has_trade_off(ways)):
            return self.but(stage="keep")
        return self._kept(ways[0].pair, tokens, scene, dice)

    def _kept(self, pair: keep.Pair, tokens: int, scene: Scene, dice: Dice) -> Self:
        result = self.but(kept=pair)
        # A pair's run is thrown once: buying a die does not buy a second try at it.
        if keep.matches(pair) and pair[0] not in self.runs:
            run = [dice.roll(10)]
            while run[-1] == pair[0] and len(run) < keep.LONGEST_RUN:
                run.append(dice.roll(10))
            result = result.but(runs=self.runs | {pair[0]: tuple(run)})
        may_buy = result.total < self.difficulty and tokens and scene.roller.offer_fortune
        if may_buy and keep.one_more_die(result.pool, result.need, result.runs):
            return result.but(stage="fortune")
        return result._landed(scene)

    def _landed(self, scene: Scene) -> Self:
        return self.but(stage="narrate" if scene.has_gm and (self.blunder or self.magnificent) else "done")

    def luck(self) -> dict[str, tuple[bool, Fraction]]:
        first_throw = self.pool[: len(self.pool) - self.tokens]
        expected, unaided = odds(len(first_throw), self.need), not self.tokens
        return {
            "Lucky 7 successes": (unaided and self.total >= self.difficulty, expected.success),
            "Magnificent successes": (unaided and self.magnificent, expected.magnificent),
            "Blunders": (sum(sorted(first_throw)[-2:]) < LUCKY, expected.blunder),
        }


def _keep_label(key: str) -> Message:
    first, _, second = key.partition("+")
    return msg("Keep {first} and {second}", first=first, second=second) if second else msg("Keep {die}", die=first)


def _keep_option(way: keep.Prospect) -> Option:
    faces = list(map(str, way.pair))
    detail = "a blunder" if way.sum < LUCKY else "a match: extra dice" if keep.matches(way.pair) else ""
    chances = (("success", way.success), ("magnificent", way.magnificent))
    return Option("+".join(faces), f"Keep {' and '.join(faces)}", detail, chances)
