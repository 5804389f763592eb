"""A TASC roll: the throw, then the spending of SP and of CP."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import ClassVar, Literal, Self

from pydantic import Field

from core.basics import text
from core.basics.dice import Dice
from core.basics.refusal import Refusal
from core.basics.text import Label
from core.basics.words import Message, msg
from core.games.asking import BACK
from core.games.effects import Effect, price
from core.games.shape import Answer, Choice, Consequence, Option, Party, Result, Scene, Step
from core.games.sheet import Sheet
from core.games.situations import Situation
from core.games.tasc import plain, questions, spending
from core.games.tasc.chances import Chances, extremes
from core.games.tasc.hand import DICE, Hand
from core.games.tasc.how import ANOTHER, How
from core.games.tasc.spending import DONE, IMPROVISE, OUR_NAMES, OWNERS, TASK, TROUBLE, Purchase, Purse


class TascResult(Result):
    system: Literal["tasc"] = "tasc"
    hands: tuple[Hand, ...] = Field(min_length=1, max_length=2)  # the roller's, then any opponent's
    needs: int = Field(ge=1, le=20)
    way: Label = ""
    situation: Label = ""
    bought: tuple[Purchase, ...] = ()
    situations: tuple[Situation, ...] = Field((), max_length=20)  # as they were when it began
    usual_needs: int | None = Field(None, ge=1, le=20)  # before situations and the roller's way changed it

    OUTCOMES: ClassVar[dict[str, Message]] = {
        "enough_sp": msg("TASC rolls with enough SP"),
        "any_cp": msg("TASC rolls with any CP"),
    }

    @property
    def opposed(self) -> bool:
        return len(self.hands) == 2

    @property
    def success(self) -> bool | None:
        if any(purchase.key == TASK for purchase in self.bought):
            return True
        return False if self.hands[0].faces and self.hands[0].sp_left < self.needs else None

    @property
    def purse(self) -> Purse | None:
        """SP are spent before CP."""
        purses = [Purse(index, "sp", hand.sp_left) for index, hand in enumerate(self.hands)]
        purses += [Purse(index, "cp", hand.cp_left) for index, hand in enumerate(self.hands)]
        return next((purse for purse in purses if purse.left), None)

    @classmethod
    def said(cls, choice: str, option: str) -> Message | None:
        if option == BACK.key:
            return msg("Back")
        if choice == "way":
            return questions.PLAINLY
        if choice == "split":
            st, _, ct = option.partition("+")
            if ct == "0":
                return msg("Lower ST by {st}", st=st)
            if st == "0":
                return msg("Lower CT by {ct}", ct=ct)
            return msg("Lower ST by {st} and CT by {ct}", st=st, ct=ct)
        return questions.ANOTHER_SKILL if option == ANOTHER else OUR_NAMES.get(option)

    def brought(self) -> dict[str, Effect]:
        ways = dict.fromkeys(way for hand in self.hands for way in (hand.way, *hand.ways) if way)
        effects = [effect.but(way=way.name) for way in ways for effect in way.effects]
        around = {key: effect for situation in self.situations for key, effect in situation.stock().items()}
        return {f"w{place}": effect for place, effect in enumerate(effects)} | around

    def reached_by(self, effect: Effect, hand: Hand) -> bool:
        in_force = any(situation.is_called(effect.situation) for situation in self.situations)
        situation = effect.situation if in_force else self.situation
        way = effect.way if hand.way and hand.way.is_called(effect.way) else self.way
        return effect.reaches(hand.skill_name, way, situation)

    def how(self, index: int, scene: Scene) -> How:
        return How(self.hands[index], _owner(scene, index), self.situations)

    def chances(self, index: int, scene: Scene) -> Chances:
        """What that hand is up against."""
        if index:
            return Chances(self.needs, self.hands[0].ends[:1], holding=True)
        needs = self.usual_needs or self.needs
        if not self.opposed:
            return Chances(needs)
        rival = self.how(1, scene)
        talents = DICE.offers(rival.owner, ()) if DICE.marked(rival.owner) else []
        hands = [rival.hand] if rival.hand.dice else [rival.hand.but(dice=talent) for talent in talents]
        return Chances(needs, extremes(pool for hand in hands for pool in replace(rival, hand=hand).pools()))

    def choice(self, scene: Scene) -> Choice | None:
        if not self.hands[0].faces:
            return self._question(scene)
        return self._spending(purse, scene) if (purse := self.purse) else None

    def apply(self, answer: Answer, scene: Scene, dice: Dice) -> Step:
        purse = self.purse
        if purse is None:
            return self._told(answer, scene).thrown(scene, dice)
        stock = self._stock(purse, scene)
        answer = plain.spelled_out(answer, self._basket(purse, stock))
        keys = [key for key in answer.keys if key != DONE]
        purchases = [self._purchase(key, purse, stock, answer) for key in keys]
        cost = sum(purchase.cost for purchase in purchases)
        if cost > purse.left:
            raise Refusal(
                msg(
                    "That costs {cost}, and there are only {left}. Pick less.",
                    cost=price(cost, purse.points),
                    left=purse.left,
                )
            )
        consequences = []
        for key in keys:
            if key in stock:
                consequences += spending.consequences_of(key, stock[key], purse, answer)
        result = self._paid(purse, 0 if DONE in answer.keys else purse.left - cost, purchases)
        return result._with_any_trouble(scene, tuple(consequences))

    def by_habit(self, scene: Scene) -> "TascResult":
        """As it will stand once every question with a remembered answer has had it."""
        choice = self._question(scene) if scene.habits else None
        if choice and (key := scene.habits.get(choice.key)) and choice.option(key):
            return self._told(Answer((key,)), scene).by_habit(scene)
        return self

    def warning(self, answer: Answer, scene: Scene) -> Message | None:
        purse = self.purse
        if purse is None:
            return None
        stock = self._stock(purse, scene)
        if {TASK, DONE} & {*plain.spelled_out(answer, self._basket(purse, stock)).keys}:
            return None
        purchases = [self._purchase(key, purse, stock, answer) for key in answer.keys]
        cost = sum(each.cost for each in purchases)
        said = any(each.key in stock and self._forfeits(each.cost) for each in purchases)
        if cost <= purse.left and self._forfeits(cost) and not said:
            return msg(
                "That leaves {left} SP and the task needs {needs}, so the roll would fail.",
                left=purse.left - cost,
                needs=self.needs,
            )
        return None

    def thrown(self, scene: Scene, dice: Dice) -> Step:
        """Throws every pool, once nobody has a question left."""
        if self._asked(scene) is not None:
            return Step(self)
        hands = [hand.but(split=hand.splits[0], faces=dice.pool(hand.pool.dice, hand.sides)) for hand in self.hands]
        cancelled = min(hand.sp for hand in hands) if self.opposed else 0
        result = self.but(hands=tuple(hand.but(sp_left=hand.sp - cancelled, cp_left=hand.cp) for hand in hands))
        if (scene.brisk or not scene.has_gm) and result.success is None:
            purse = Purse(0, "sp", result.hands[0].sp_left)
            result = result._paid(purse, purse.left - self.needs, [purse.buy(TASK, self.needs)])
        if not scene.has_gm:
            result = result._with(0, result.hands[0].but(sp_left=0, cp_left=0))
        return result._with_any_trouble(scene, ())

    def luck(self) -> dict[str, tuple[bool, Fraction]]:
        hand = self.hands[0]
        odds = hand.pool.odds(self.needs)
        return {
            "enough_sp": (hand.sp >= self.needs, odds.success),
            "any_cp": (hand.cp > 0, odds.complication),
        }

    def _asked(self, scene: Scene) -> int | None:
        """The first hand with a question left."""
        return next((index for index in range(len(self.hands)) if questions.is_open(self.how(index, scene))), None)

    def _question(self, scene: Scene) -> Choice | None:
        index = self._asked(scene)
        if index is None:
            return None
        how = self.how(index, scene)
        if how.hand.dice is None:
            return questions.which_dice(how, OWNERS[index], scene.rules.tasc_dice)
        narrow = [effect for effect in scene.effects().values() if effect.skill or effect.way]
        return questions.Question(how, self.chances(index, scene), partial(self._reaching, narrow)).choice(
            OWNERS[index]
        )

    def _told(self, answer: Answer, scene: Scene) -> "TascResult":
        asked = self._asked(scene) or 0
        result = self._with(asked, questions.told(self.how(asked, scene), answer, scene.rules.tasc_dice))
        return result.but(needs=result.hands[0].needing(self.usual_needs or self.needs))

    def _reaching(self, effects: list[Effect], hand: Hand) -> list[Effect]:
        return [effect for effect in effects if self.reached_by(effect, hand)]

    def _spending(self, purse: Purse, scene: Scene) -> Choice:
        owner, points = _owner(scene, purse.hand).name, price(purse.left, purse.points)
        stock = self._stock(purse, scene)
        menu = [spending.effect_option(key, each, owner, self._forfeits(each.cost)) for key, each in stock.items()]
        menu.append(spending.improvised_option(purse))
        buttons = [Option(DONE, OUR_NAMES[DONE])]
        if self.success is None:
            menu.insert(0, Option(TASK, OUR_NAMES[TASK], price(self.needs, "sp")))
            buttons = [
                Option(TASK, msg("Accomplish it ({cost} SP)", cost=self.needs)),
                Option(DONE, msg("Give up the task")),
            ]
        basket = self._basket(purse, stock)
        return Choice(
            purse.points,
            msg("Spend {name}'s {points}", name=owner, points=points)
            if self.opposed
            else msg("Spend {points}", points=points),
            default=tuple(button.key for button in buttons),
            menu=tuple(menu),
            buttons=(basket, *buttons) if basket else tuple(buttons),
            by=self._spender(purse),
            many=True,
            notes=plain.passed_over(stock),
            optional=purse.points == "cp" or scene.brisk,
        )

    def _basket(self, purse: Purse, stock: dict[str, Effect]) -> Option | None:
        return plain.basket(purse, stock, self.needs if self.success is None else None)

    def _forfeits(self, cost: int) -> bool:
        """Whether spending this on anything else would put the task out of reach."""
        return self.success is None and self.hands[0].sp_left - cost < self.needs

    def _spender(self, purse: Purse) -> Party:
        if purse.points == "sp":
            return OWNERS[purse.hand]
        return OWNERS[1 - purse.hand] if self.opposed else "gm"

    def _stock(self, purse: Purse, scene: Scene) -> dict[str, Effect]:
        """The effects that these points can still buy."""
        spent = {purchase.key for purchase in self.bought if purchase.hand == purse.hand}
        return {
            key: effect
            for key, effect in scene.effects().items()
            if effect.points == purse.points
            and effect.cost <= purse.left
            and (effect.repeatable or key not in spent)
            and self.reached_by(effect, self.hands[purse.hand])
        }

    def _purchase(self, key: str, purse: Purse, stock: dict[str, Effect], answer: Answer) -> Purchase:
        if key == TASK:
            return purse.buy(TASK, self.needs)
        if key != IMPROVISE:
            return purse.buy(key, stock[key].cost, spending.typed_name(key, stock[key]))
        cost = text.number(answer.details["own.cost"])
        if cost is None or cost < 1:
            raise Refusal(msg("The cost must be a whole number from 1 to {most}.", most=purse.left))
        return purse.buy(key, cost, answer.details["own.text"])

    def _with_any_trouble(self, scene: Scene, consequences: tuple[Consequence, ...]) -> Step:
        """Turns CP into trouble, where the scene does that without the GM."""
        purse = self.purse
        if not (scene.auto_trouble and purse and purse.points == "cp"):
            return Step(self, consequences)
        result = self._paid(purse, 0, [purse.buy(TROUBLE, purse.left)])
        return Step(result, (*consequences, Consequence(does="trouble", amount=purse.left)))

    def _paid(self, purse: Purse, left: int, purchases: list[Purchase]) -> Self:
        hand = self.hands[purse.hand]
        hand = hand.but(sp_left=left) if purse.points == "sp" else hand.but(cp_left=left)
        return self._with(purse.hand, hand).but(bought=(*self.bought, *purchases))

    def _with(self, index: int, hand: Hand) -> Self:
        return self.but(hands=(*self.hands[:index], hand, *self.hands[index + 1 :]))


def _owner(scene: Scene, hand: int) -> Sheet:
    return (scene.rival or Sheet()) if hand else scene.roller
