"""What points are spent on: the options, what is kept of each purchase, and what it does."""

from typing import Literal, NamedTuple

from pydantic import Field

from core.basics.frozen import Frozen
from core.basics.text import Sentence
from core.basics.words import Words, listed, msg
from core.games.causes import CAUSES
from core.games.effects import GENERAL_NAMES, Effect, Points, price
from core.games.shape import Answer, Ask, Consequence, Option
from core.games.situations.words import EFFECT_NAMES

TASK, IMPROVISE, DONE, TROUBLE = "task", "own", "done", "trouble"
OUR_EFFECTS = GENERAL_NAMES | EFFECT_NAMES
OUR_NAMES = OUR_EFFECTS | {
    TASK: msg("Accomplish the task"),
    IMPROVISE: msg("Something else…"),
    DONE: msg("Done"),
    TROUBLE: GENERAL_NAMES["g7"],
}
OWNERS: tuple[Literal["roller", "rival"], ...] = ("roller", "rival")  # of each hand


class Purchase(Frozen):
    key: str
    name: Sentence = ""  # a person's words; ours are known by the key
    points: Points
    cost: int = Field(ge=1)
    hand: int = Field(0, ge=0, le=1)

    @property
    def label(self) -> Words:
        return self.name or OUR_NAMES.get(self.key, "")


class Purse(NamedTuple):
    """The points that are being spent now."""

    hand: int
    points: Points
    left: int

    def buy(self, key: str, cost: int, name: str = "") -> Purchase:
        return Purchase(key=key, name=name, points=self.points, cost=cost, hand=self.hand)


def typed_name(key: str, effect: Effect) -> str:
    return "" if key in OUR_EFFECTS else effect.name


def effect_option(key: str, effect: Effect, owner: str, forfeits: bool) -> Option:
    warning = msg("gives up the task") if forfeits else None
    detail = listed([price(effect.cost, effect.points), warning, effect.summary(owner)], " · ")
    return Option(key, effect.label, detail, asks=_asks(key, effect), typed=typed_name(key, effect))


def improvised_option(purse: Purse) -> Option:
    cost = msg("Its cost, from 1 to {most}", most=price(purse.left, purse.points))
    asks = (Ask("own.text", msg("What happens?")), Ask("own.cost", cost, "number", "1"))
    return Option(IMPROVISE, OUR_NAMES[IMPROVISE], msg("Make up an effect and its cost"), asks=asks)


def consequences_of(key: str, effect: Effect, purse: Purse, answer: Answer) -> list[Consequence]:
    on = int(answer.details[f"{key}.on"]) if effect.aimed else OWNERS[purse.hand]
    match effect.does:
        case "narrate":
            return []
        case "damage":
            return [Consequence(does="damage", text=answer.details[key], on=on)]
        case "more_dice" | "fewer_dice":
            amount = effect.amount if effect.does == "more_dice" else -effect.amount
            cause = key if key in CAUSES else None
            return [Consequence(does="modifier", amount=amount, text=typed_name(key, effect), cause=cause, on=on)]
        case does:
            return [Consequence(does=does, amount=effect.amount, text=effect.approach, on=on)]


def _asks(key: str, effect: Effect) -> tuple[Ask, ...]:
    if effect.does == "damage":
        note = Ask(key, msg("{effect}: the damage note", effect=effect.label))
        victim = Ask(f"{key}.on", msg("{effect}: who takes it?", effect=effect.label), "object")
        return (note, victim) if effect.aimed else (note,)
    if effect.aimed:
        stock = key in OUR_EFFECTS or bool(effect.way)  # a table's own effect may be meant for anyone
        ally = stock and effect.does == "more_dice"
        return (Ask(f"{key}.on", msg("{effect}: whose next roll?", effect=effect.label), "object", ally=ally),)
    return ()
