"""Good, Better, Best: 2d6 plus a modifier, against 8."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from core.basics import limits, text
from core.basics.dice import Dice
from core.basics.refusal import Refusal
from core.basics.text import Label
from core.basics.words import Message, Words, listed, msg
from core.games import sheet
from core.games.shape import Answer, Choice, Consequence, Option, Outlook, Result, Scene, Step, Terms, Verdict
from core.games.sheet import Modifier, Sheet

TARGET = 8
EXTREMES = (2, 12)
WAYS = {natural: sum(a + b == natural for a, b in product(range(1, 7), repeat=2)) for natural in range(2, 13)}
ONE_WAY = Fraction(1, 36)
MOST_OFFERED = 10  # karma; more could change no roll


def held(modifier: int) -> int:
    """Kept within the game's range."""
    return -3 if modifier < -3 else 3 if modifier > 3 else modifier


def succeeds(natural: int, bonus: int, criticals: bool) -> bool:
    return natural == 12 if criticals and natural in EXTREMES else natural + bonus >= TARGET


@lru_cache(maxsize=64)
def odds(bonus: int, criticals: bool) -> Fraction:
    return Fraction(sum(ways for natural, ways in WAYS.items() if succeeds(natural, bonus, criticals)), 36)


class Setup(NamedTuple):
    modifier: int
    standing: tuple[Modifier, ...]
    karma: int
    criticals: bool

    @property
    def level(self) -> int:
        return held(self.modifier + sheet.total(self.standing))

    @property
    def capped(self) -> bool:
        return self.level != self.modifier + sheet.total(self.standing)

    @property
    def odds(self) -> Fraction:
        return odds(self.level + self.karma, self.criticals)


@dataclass(frozen=True)
class GbbOutlook(Outlook):
    name: str  # the roller's
    setup: Setup
    odds: Fraction


class GbbOdds(NamedTuple):
    """What /odds shows."""

    asked: GbbOutlook
    by_level: dict[int, Fraction]


class GbbTerms(Terms):
    system: Literal["gbb"] = "gbb"
    modifier: int = Field(0, ge=-3, le=3)
    karma: int = Field(0, ge=0, le=limits.POINTS)
    aid: Label = ""  # a competence or a piece of gear, for +1

    TITLE = msg("Good, Better, Best")
    LEVEL = "modifier"
    LEVELS: ClassVar[dict[int, Words]] = {level: f"{level:+}" if level else "0" for level in range(-3, 4)}
    SCALE = range(-3, 4)
    FORM: ClassVar[dict[str, Message]] = {"modifier": msg("Modifier, from -3 to +3")}
    TAKES_AID = True

    @property
    def pointed_to(self) -> str:
        return self.aid

    def pointing_to(self, aid: str, sheet: Sheet) -> Self:
        if not text.tidy(aid):
            return self.but(aid="") if self.aid else self
        if not sheet.name:
            raise Refusal(msg("Competences and gear belong to objects, and no object is rolling. Leave it out."))
        if listed_as := sheet.aid(aid):
            return self.but(aid=listed_as)
        raise Refusal(
            msg(
                "{name}'s sheet lists no competence or gear called “{aid}”. Pick one that it does, or leave it out.",
                name=sheet.name,
                aid=text.name(aid),
            )
        )

    def setup(self, scene: Scene) -> Setup:
        """Karma or an aid that was offered with a proposal may have gone since."""
        standing = scene.roller.modifiers
        if self.aid and (aid := scene.roller.aid(self.aid)):
            standing = (Modifier(value=1, reason=aid), *standing)
        return Setup(self.modifier, standing, min(self.karma, _at_hand(scene)), scene.rules.criticals)

    def outlook(self, scene: Scene) -> GbbOutlook:
        setup = self.setup(scene)
        return GbbOutlook(self.system, scene.roller.name, setup, setup.odds)

    def odds(self, scene: Scene) -> GbbOdds:
        """What this much karma would do, whether or not it is at hand."""
        rules = scene.rules.but(karma=True, karma_timing="before")
        asked = self.outlook(scene._replace(rules=rules, roller=scene.roller._replace(karma=self.karma)))
        return GbbOdds(asked, {level: asked.setup._replace(modifier=level, standing=()).odds for level in self.SCALE})

    def check(self, scene: Scene) -> None:
        if not self.karma:
            return
        if not scene.roller.name:
            raise Refusal(msg("Karma belongs to objects, and no object is rolling. Leave karma out."))
        if not scene.rules.karma:
            raise Refusal(msg("This table plays without karma. Leave it out, or ask the GM about /campaign rules."))
        if scene.rules.karma_timing == "after":
            raise Refusal(msg("This table spends karma after the roll. Just roll: you'll be asked if it would help."))
        if self.karma > scene.roller.karma:
            raise Refusal(
                msg(
                    "{name} has {karma:,} karma, and that takes {cost:,}.",
                    name=scene.roller.name,
                    karma=scene.roller.karma,
                    cost=self.karma,
                )
            )

    def unaided(self) -> Self:
        return self.but(karma=0)

    def label(self) -> Words:
        return listed([msg("GBB {modifier}", modifier=self.LEVELS[self.modifier]), self.aid])

    def boosts(self, scene: Scene) -> Choice | None:
        if not _at_hand(scene):
            return None
        setup, menu, best = self.setup(scene), [], Fraction(-1)
        for points in range(min(_at_hand(scene), MOST_OFFERED) + 1):
            chance = setup._replace(karma=points).odds
            if chance > best and points != setup.karma:
                label = msg("Spend {karma} karma and roll", karma=points) if points else msg("Roll without karma")
                menu.append(Option(str(points), label, chances=(("success", chance),)))
            best = chance
        return Choice("karma", msg("Spend karma"), default=(), menu=tuple(menu)) if menu else None

    def boosted(self, key: str, scene: Scene) -> Self:
        terms = self.retyped(karma=key)
        terms.check(scene)
        return terms

    def roll(self, scene: Scene, dice: Dice) -> Step:
        result = GbbResult(dice=(dice.roll(6), dice.roll(6)), **self.setup(scene)._asdict())
        offers = scene.rules.karma and scene.rules.karma_timing == "after"
        if offers and not result.success and not result.critical and -result.margin <= scene.roller.karma:
            return Step(result.but(offer=-result.margin))
        return Step(result, _spent(result.karma) + result.earnings(scene))


class GbbResult(Result):
    system: Literal["gbb"] = "gbb"
    dice: tuple[int, int]
    modifier: int = 0
    standing: tuple[Modifier, ...] = ()
    karma: int = 0  # declared before the roll
    late_karma: int = 0
    criticals: bool = True
    offer: int = 0  # the karma that would turn this failure, while its player decides

    OUTCOMES: ClassVar[dict[str, Message]] = {
        "gbb_success": msg("GBB successes"),
        "natural_12": msg("Natural 12s"),
        "natural_2": msg("Natural 2s"),
    }

    @property
    def natural(self) -> int:
        return self.dice[0] + self.dice[1]

    @property
    def summed(self) -> int:
        """The task's and the standing modifiers, before they are held to their range."""
        return self.modifier + sheet.total(self.standing)

    @property
    def bonus(self) -> int:
        return held(self.summed) + self.karma + self.late_karma

    @property
    def total(self) -> int:
        return self.natural + self.bonus

    @property
    def margin(self) -> int:
        return self.total - TARGET

    @property
    def critical(self) -> bool:
        return self.criticals and self.natural in EXTREMES

    @property
    def overruled(self) -> bool:
        """The natural roll decided it, and the total would have gone the other way."""
        return self.critical and (self.natural == 12) != (self.margin >= 0)

    @property
    def success(self) -> bool | None:
        return None if self.offer else succeeds(self.natural, self.bonus, self.criticals)

    def verdict(self) -> Verdict | None:
        success = self.success
        return None if success is None else Verdict(success=success, grade="critical" if self.critical else None)

    @classmethod
    def said(cls, choice: str, option: str) -> Message | None:
        return {"spend": msg("Spend karma"), "accept": msg("Accept")}.get(option)

    def choice(self, scene: Scene) -> Choice | None:
        if not self.offer:
            return None
        buttons = (Option("spend", msg("Spend {karma} karma", karma=self.offer)), Option("accept", msg("Accept")))
        prompt = msg("{karma} karma would make this a success", karma=self.offer)
        return Choice("karma", prompt, default=("accept",), buttons=buttons)

    def apply(self, answer: Answer, scene: Scene, dice: Dice) -> Step:
        points = self.offer if answer.keys == ("spend",) else 0
        return Step(self.but(offer=0, late_karma=points), _spent(points) + self.earnings(scene))

    def earnings(self, scene: Scene) -> tuple[Consequence, ...]:
        if scene.rules.karma and self.natural in EXTREMES:
            return (Consequence(does="karma", amount=1, cause="natural_2" if self.natural == 2 else "natural_12"),)
        return ()

    def luck(self) -> dict[str, tuple[bool, Fraction]]:
        natural, bonus = self.natural, held(self.summed) + self.karma
        return {
            "gbb_success": (succeeds(natural, bonus, self.criticals), odds(bonus, self.criticals)),
            "natural_12": (natural == 12, ONE_WAY),
            "natural_2": (natural == 2, ONE_WAY),
        }


def _at_hand(scene: Scene) -> int:
    """The karma that can be spent before the roll."""
    return scene.roller.karma if scene.rules.karma and scene.rules.karma_timing == "before" else 0


def _spent(points: int) -> tuple[Consequence, ...]:
    return (Consequence(does="karma", amount=-points),) if points else ()
