"""A Lucky 7 roll, from the throw through the keep and Fortune to the narration."""

from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from core.basics.dice import Dice
from core.basics.text import Sentence
from core.basics.words import Message, Words, msg
from core.games import sheet
from core.games.asking import answered, ask_for
from core.games.lucky7 import keep
from core.games.lucky7.keep import LUCKY
from core.games.lucky7.odds import odds
from core.games.lucky7.ratings import QUALITIES, QUALITY, SKILL, UNSKILLED, USUAL_QUALITY, spare_dice
from core.games.shape import Answer, Ask, Choice, Consequence, Option, Result, Scene, Step, Verdict
from core.games.sheet import Modifier, Stat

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
            raise ValueError(msg("the Quality is out of range"))
        if self.stage not in ("quality", "skill") and not 1 <= len(self.pool) - self.tokens <= QUALITY.high + 1:
            raise ValueError(msg("the pool doesn't fit the Quality and the tokens spent"))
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
    def margin(self) -> int:
        return self.total - self.difficulty

    @property
    def were_kept(self) -> list[bool]:
        """For each die of the pool. Of equal dice, the earlier is kept."""
        return [self.pool[:place].count(face) < self.kept.count(face) for place, face in enumerate(self.pool)]

    @property
    def first_throw(self) -> tuple[int, ...]:
        """The pool without the dice that Fortune Tokens bought."""
        return self.pool[: len(self.pool) - self.tokens]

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
                return ask_for("quality", msg("Which Quality?"), QUALITY.offers(scene.roller), default=USUAL_QUALITY)
            case "skill":
                return ask_for("skill", msg("Which skill?"), SKILL.offers(scene.roller), default=0)
            case "keep":
                menu = tuple(map(_keep_option, keep.prospects(self.pool, self.need, self.runs)))
                return Choice("keep", msg("Which two do you keep?"), default=(menu[0].key,), menu=menu)
            case "fortune":
                chance = keep.one_more_die(self.pool, self.need, self.runs)
                buttons = (self._button("spend")._replace(chances=(("success", chance),)), self._button("accept"))
                return Choice("fortune", msg("A Fortune Token would add a die"), default=("accept",), buttons=buttons)
            case "narrate":
                prompt = msg("Tell the table how it goes wrong") if self.blunder else msg("Tell the table how it looks")
                buttons = (self._button("narrate")._replace(asks=(Ask("narration", prompt),)), self._button("skip"))
                return Choice("narrate", prompt, default=("skip",), buttons=buttons, optional=True)
            case "award":
                buttons = (self._button("award"), self._button("skip"))
                return Choice(
                    "award", msg("Worth a Fortune Token?"), ("skip",), buttons=buttons, by="gm", optional=True
                )
            case "done":
                return None

    def apply(self, answer: Answer, scene: Scene, dice: Dice) -> Step:
        match self.stage, answer.keys[0]:
            case "quality", _:
                quality = answered(answer, QUALITY.offers(scene.roller))
                return Step(self.but(quality=quality).thrown(scene, dice))
            case "skill", _:
                return Step(self.but(skill=answered(answer, SKILL.offers(scene.roller))).thrown(scene, dice))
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
                return Step(self.but(stage="done"), (Consequence(does="fortune", amount=1, cause="blunder"),))
            case _:
                return Step(self.but(stage="done"))

    def thrown(self, scene: Scene, dice: Dice) -> Self:
        """Throws the pool, once every term is known."""
        if self.quality is None or self.skill is None:
            return self.but(stage="quality" if self.quality is None else "skill")
        spare = spare_dice(scene.rules) if self.spare is None else self.spare
        pool = dice.pool(self.quality.value + spare, 10)
        return self.but(pool=pool)._keeping(scene.roller.fortune, scene, dice)

    def _button(self, key: str) -> Option:
        return Option(key, BUTTONS[self.stage, key])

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
        expected, unaided = odds(len(self.first_throw), self.need), not self.tokens
        return {
            "lucky7_success": (unaided and self.total >= self.difficulty, expected.success),
            "magnificent": (unaided and self.magnificent, expected.magnificent),
            "blunder": (sum(sorted(self.first_throw)[-2:]) < LUCKY, expected.blunder),
        }


def _keep_label(key: str) -> Message:
    first, _, second = key.partition("+")
    return msg("Keep {first} and {second}", first=first, second=second) if second else msg("Keep {die}", die=first)


def _keep_option(way: keep.Prospect) -> Option:
    key = "+".join(map(str, way.pair))
    detail: Words = ""
    if way.sum < LUCKY:
        detail = msg("a blunder")
    elif keep.matches(way.pair):
        detail = msg("a match: extra dice")
    return Option(key, _keep_label(key), detail, (("success", way.success), ("magnificent", way.magnificent)))
