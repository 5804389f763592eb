"""An effect, to and from the boxes of its form."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from core.basics import limits, text
from core.basics.words import Words, msg, plural
from core.games.effects import AIMABLE, ON_APPROACH, AnyDoes, Effect, Points, price

USUAL_COSTS = range(1, 7)
COUNTED: tuple[AnyDoes, ...] = ("progress", "trouble", "lower_trouble", "more_dice", "fewer_dice", "ease")
POINTS: tuple[Points, ...] = ("sp", "cp")
USES = {
    "once": msg("Once a roll"),
    "again": msg("Again and again"),
    "once aimed": msg("Once a roll, on anyone"),
    "again aimed": msg("Again and again, on anyone"),
}


class Boxes(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def price(self) -> str: ...
    @property
    def does(self) -> str: ...
    @property
    def use(self) -> str: ...
    @property
    def skill(self) -> str | None: ...
    @property
    def approach(self) -> str | None: ...


class Picked(NamedTuple):
    """What an effect's menus start on."""

    price: str = "sp 1"
    does: str = "narrate 1"
    use: str = "once"


def picked(effect: Effect) -> Picked:
    use = ("again" if effect.repeatable else "once") + (" aimed" if effect.aimed else "")
    amount = effect.amount if effect.does in COUNTED else 1
    return Picked(f"{effect.points} {effect.cost}", f"{effect.does} {amount}", use)


def prices(old: Effect | None) -> dict[str, Words]:
    costs = sorted({*USUAL_COSTS, old.cost if old else 1})
    return {f"{points} {cost}": price(cost, points) for points in POINTS for cost in costs}


def deeds(kinds: Iterable[AnyDoes]) -> dict[str, Words]:
    return {
        f"{does} {amount}": _deed(does, amount) for does in kinds for amount in ((1, 2, 3) if does in COUNTED else (1,))
    }


def effect_from(boxes: Boxes, old: Effect | None = None) -> Effect:
    """What the form had no box for stays as it was."""
    points, _, cost = boxes.price.partition(" ")
    does, _, amount = boxes.does.partition(" ")
    kept = old.model_dump(include=set(Effect.model_fields)) if old else {}
    if boxes.skill is not None:
        kept["skill"] = text.maybe(boxes.skill, limits.NAME)
    if boxes.approach is not None:
        kept["approach"] = boxes.approach
    if does not in ON_APPROACH:
        kept["approach"] = ""
    typed = {
        "name": text.name(boxes.name),
        "points": points,
        "cost": cost,
        "does": does,
        "amount": amount,
        "repeatable": boxes.use.startswith("again"),
        "aimed": boxes.use.endswith("aimed") and does in AIMABLE,
    }
    return Effect.typed(**kept | typed)


def _deed(does: AnyDoes, amount: int) -> Words:
    words: dict[AnyDoes, Words] = {
        "narrate": msg("Nothing: it is left to the story"),
        "progress": msg("Adds {amount} progress in a challenge", amount=amount),
        "trouble": msg("Adds {amount} trouble in a challenge", amount=amount),
        "lower_trouble": msg("Takes away {amount} trouble in a challenge", amount=amount),
        "more_dice": plural("{count} die more on the next roll", "{count} dice more on the next roll", amount),
        "fewer_dice": plural("{count} die fewer on the next roll", "{count} dice fewer on the next roll", amount),
        "damage": msg("Writes a damage note"),
        "bar": msg("Bars the roller from trying again"),
        "unlock": msg("Unlocks an approach"),
        "close": msg("Closes an approach"),
        "ease": msg("Lowers an approach's ST by {amount}", amount=amount),
    }
    return words[does]
