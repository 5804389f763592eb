"""A TASC roll: the throw, then the spending of SP and of CP."""

from fractions import Fraction
from functools import partial
from typing import ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from core.basics import text
from core.basics.dice import Dice
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.text import Label, Sentence
from core.basics.words import Message, msg
from core.games.causes import CAUSES
from core.games.effects import GENERAL_NAMES, Effect, Points
from core.games.shape import Answer, Ask, Choice, Consequence, Option, Party, Result, Scene, Step
from core.games.sheet import Sheet
from core.games.tasc import chances
from core.games.tasc.hand import Hand
from core.games.tasc.pool import Pool

TASK, IMPROVISE, DONE = "task", "own", "done"
OWNERS: tuple[Literal["roller", "rival"], ...] = ("roller", "rival")
TROUBLE = "Trouble grows"
OUR_OPTIONS = GENERAL_NAMES | {TASK: msg("Accomplish the task"), IMPROVISE: msg("Something else…"), DONE: msg("Done")}


class Purchase(Frozen):
    key: str
    name: Sentence
    points: Points
    cost: int = Field(ge=1)
    hand: int = Field(0, ge=0, le=1)


class Purse(NamedTuple):
    """The points that are being spent now."""

    hand: int
    points: Points
    left: int


class TascResult(Result):
    system: Literal["tasc"] = "tasc"
    hands: tuple[Hand, ...] = Field(min_length=1, max_length=2)  # the roller's, then any opponent's
    needs: int = Field(ge=1, le=20)
    way: Label = ""
    situation: Label = ""
    bought: tuple[Purchase, ...] = ()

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
        if choice == "split":
            st, _, ct = option.partition("+")
            return msg("Lower ST by {st} and CT by {ct}", st=st, ct=ct)
        return OUR_OPTIONS.get(option)

    def choice(self, scene: Scene) -> Choice | None:
        if not self.hands[0].faces:
            asked = self._question(scene)
            return asked[1] if asked else None
        purse = self.purse
        if purse is None:
            return None
        unit = purse.points.upper()
        owner = _owner(scene, purse.hand).name
        menu = [
            _option(key, effect, owner, self._forfeits(effect.cost))
            for key, effect in self._stock(purse, scene).items()
        ]
        asks = (
            Ask("own.text", "What happens?"),
            Ask("own.cost", f"Its cost, from 1 to {purse.left} {unit}", "number", "1"),
        )
        menu.append(Option(IMPROVISE, "Something else…", "Make up an effect and its cost", asks=asks))
        buttons, default = [Option(DONE, "Give up the task" if self.success is None else "Done")], [DONE]
        if self.success is None:
            menu.insert(0, Option(TASK, "Accomplish the task", f"{self.needs} SP"))
            buttons.insert(0, Option(TASK, f"Accomplish it ({self.needs} SP)"))
            default.insert(0, TASK)
        whose = f"{owner}'s " if self.opposed else ""
        return Choice(
            purse.points,
            f"Spend {whose}{purse.left} {unit}",
            default=tuple(default),
            menu=tuple(menu),
            buttons=tuple(buttons),
            by=self._spender(purse),
            many=True,
            optional=purse.points == "cp" or scene.brisk,
        )

    def apply(self, answer: Answer, scene: Scene, dice: Dice) -> Step:
        purse = self.purse
        if purse is None:
            asked, _ = self._question(scene) or (0, None)
            hand = self.hands[asked].told(answer, _owner(scene, asked), scene.rules.tasc_dice)
            return self._with(asked, hand).thrown(scene, dice)
        stock, keys = self._stock(purse, scene), [key for key in answer.keys if key != DONE]
        purchases = [self._purchase(key, purse, stock, answer) for key in keys]
        cost = sum(purchase.cost for purchase in purchases)
        if cost > purse.left:
            raise Refusal(f"That costs {cost} {purse.points.upper()}, and there are only {purse.left}. Pick less.")
        consequences = [each for key in keys if key in stock for each in _carry_out(key, stock[key], purse, answer)]
        result = self._paid(purse, 0 if DONE in answer.keys else purse.left - cost, purchases)
        return result._unasked(scene, tuple(consequences))

    def warning(self, answer: Answer, scene: Scene) -> str | None:
        purse = self.purse
        if purse is None or {TASK, DONE} & {*answer.keys}:
            return None
        stock = self._stock(purse, scene)
        purchases = [self._purchase(key, purse, stock, answer) for key in answer.keys]
        cost = sum(each.cost for each in purchases)
        said = any(each.key in stock and self._forfeits(each.cost) for each in purchases)
        if cost <= purse.left and self._forfeits(cost) and not said:
            return f"That leaves {purse.left - cost} SP and the task needs {self.needs}, so the roll would fail."
        return None

    def thrown(self, scene: Scene, dice: Dice) -> Step:
        """Throws every pool, once nobody has a question left."""
        if self._question(scene):
            return Step(self)
        hands = [hand.but(split=hand.splits[0], faces=dice.pool(hand.pool.dice, hand.sides)) for hand in self.hands]
        cancelled = min(hand.sp for hand in hands) if self.opposed else 0
        result = self.but(hands=tuple(hand.but(sp_left=hand.sp - cancelled, cp_left=hand.cp) for hand in hands))
        if (scene.brisk or not scene.has_gm) and result.success is None:
            purse = Purse(0, "sp", result.hands[0].sp_left)
            result = result._paid(purse, purse.left - self.needs, [self._task()])
        if not scene.has_gm:
            result = result._with(0, result.hands[0].but(sp_left=0, cp_left=0))
        return result._unasked(scene, ())

    def luck(self) -> dict[str, tuple[bool, Fraction]]:
        hand = self.hands[0]
        odds = hand.pool.odds(self.needs)
        return {
            "TASC rolls with enough SP": (hand.sp >= self.needs, odds.success),
            "TASC rolls with any CP": (hand.cp > 0, odds.complication),
        }

    def _question(self, scene: Scene) -> tuple[int, Choice] | None:
        """The first hand that must be asked something, and what."""
        for index, hand in enumerate(self.hands):
            odds = partial(self._chances, index, scene)
            if question := hand.question(_owner(scene, index), OWNERS[index], scene.rules.tasc_dice, odds):
                return index, question
        return None

    def _chances(self, index: int, scene: Scene, pool: Pool) -> str:
        if not self.opposed:
            return chances.alone(pool, self.needs)
        if index == 0:
            return chances.to_win(pool, self.needs, self.hands[1], _owner(scene, 1))
        return chances.to_hold(pool, self.needs, self.hands[0].extremes(scene.roller)[0])

    def _forfeits(self, cost: int) -> bool:
        """Whether spending this on anything else would put the task out of reach."""
        return self.success is None and self.hands[0].sp_left - cost < self.needs

    def _spender(self, purse: Purse) -> Party:
        if purse.points == "sp":
            return OWNERS[purse.hand]
        return OWNERS[1 - purse.hand] if self.opposed else "gm"

    def _stock(self, purse: Purse, scene: Scene) -> dict[str, Effect]:
        """The effects that these points can still buy."""
        skill = self.hands[purse.hand].skill
        spent = {purchase.key for purchase in self.bought if purchase.hand == purse.hand}
        return {
            key: effect
            for key, effect in scene.effects().items()
            if effect.points == purse.points
            and effect.cost <= purse.left
            and (effect.repeatable or key not in spent)
            and effect.reaches(skill.name if skill else "", self.way, self.situation)
        }

    def _task(self) -> Purchase:
        return Purchase(key=TASK, name="Accomplish the task", points="sp", cost=self.needs)

    def _purchase(self, key: str, purse: Purse, stock: dict[str, Effect], answer: Answer) -> Purchase:
        if key == TASK:
            return self._task()
        if key != IMPROVISE:
            return Purchase(key=key, name=stock[key].name, points=purse.points, cost=stock[key].cost, hand=purse.hand)
        cost = text.number(answer.details["own.cost"])
        if cost is None or cost < 1:
            raise Refusal(f"The cost must be a whole number from 1 to {purse.left}.")
        return Purchase(key=key, name=answer.details["own.text"], points=purse.points, cost=cost, hand=purse.hand)

    def _unasked(self, scene: Scene, consequences: tuple[Consequence, ...]) -> Step:
        """Turns CP into trouble, where the challenge does that without the GM."""
        purse = self.purse
        if not (scene.auto_trouble and purse and purse.points == "cp"):
            return Step(self, consequences)
        result = self._paid(purse, 0, [Purchase(key="trouble", name=TROUBLE, points="cp", cost=purse.left)])
        return Step(result, (*consequences, Consequence(does="trouble", amount=purse.left)))

    def _paid(self, purse: Purse, left: int, purchases: list[Purchase]) -> Self:
        hand = self.hands[purse.hand]
        hand = hand.but(sp_left=left) if purse.points == "sp" else hand.but(cp_left=left)
        return self._with(purse.hand, hand).but(bought=(*self.bought, *purchases))

    def _with(self, index: int, hand: Hand) -> Self:
        return self.but(hands=(*self.hands[:index], hand, *self.hands[index + 1 :]))


def _owner(scene: Scene, hand: int) -> Sheet:
    return (scene.rival or Sheet()) if hand else scene.roller


def _option(key: str, effect: Effect, owner: str, forfeits: bool) -> Option:
    asks: tuple[Ask, ...] = ()
    if effect.does == "damage":
        asks = (Ask(key, f"{effect.name}: the damage note"),)
    if effect.aimed:
        asks += (Ask(f"{key}.on", f"{effect.name}: {'who takes it' if asks else 'whose next roll'}?", "object"),)
    price = f"{effect.cost} {effect.points.upper()}"
    detail = " · ".join(filter(None, (price, "gives up the task" if forfeits else "", effect.summary(owner))))
    return Option(key, effect.label, detail, asks=asks, typed="" if key in GENERAL_NAMES else effect.name)


def _carry_out(key: str, effect: Effect, purse: Purse, answer: Answer) -> list[Consequence]:
    on = int(answer.details[f"{key}.on"]) if effect.aimed else OWNERS[purse.hand]
    match effect.does:
        case "narrate":
            return []
        case "damage":
            return [Consequence(does="damage", text=answer.details[key], on=on)]
        case "more_dice" | "fewer_dice":
            amount = effect.amount if effect.does == "more_dice" else -effect.amount
            cause = key if key in CAUSES else None
            return [Consequence(does="modifier", amount=amount, text=effect.name, cause=cause, on=on)]
        case does:
            return [Consequence(does=does, amount=effect.amount, on=on)]
