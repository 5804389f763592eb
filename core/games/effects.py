"""What success and complication points can buy, and the general list that every campaign starts with."""

from typing import ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

from core.basics.frozen import Frozen
from core.basics.text import Label, Name, fold
from core.basics.words import Message, Words, msg, plural

Points = Literal["sp", "cp"]
# Progress and trouble move two tracks, and are on offer only where a roll has them.
Does = Literal["narrate", "progress", "trouble", "lower_trouble", "more_dice", "fewer_dice", "damage", "bar"]
# These change one of a challenge's approaches.
OnApproach = Literal["unlock", "close", "ease"]
AnyDoes = Literal[Does, OnApproach]
ON_APPROACH: tuple[OnApproach, ...] = get_args(OnApproach)
AIMABLE: tuple[AnyDoes, ...] = ("more_dice", "fewer_dice", "damage")


def price(amount: int, points: Points) -> Message:
    return msg("{amount} SP", amount=amount) if points == "sp" else msg("{amount} CP", amount=amount)


def is_aimed(does: AnyDoes, points: Points) -> bool:
    """For an effect that a GM adds: dice can go to anyone, and so can damage that SP buy."""
    return does in ("more_dice", "fewer_dice") or (does == "damage" and points == "sp")


class Effect(Frozen):
    name: Name
    points: Points
    cost: int = Field(1, ge=1, le=20)
    repeatable: bool = False
    does: AnyDoes = "narrate"
    amount: int = Field(1, ge=1, le=3)
    aimed: bool = False  # the spender picks whose dice change, or who is hurt
    approach: Label = ""  # the one that it unlocks, closes or eases; left out, the one that was rolled
    # The reach. Each one that is given must match the roll.
    skill: Label = ""
    way: Label = ""
    situation: Label = ""

    BOXES: ClassVar[dict[str, Message]] = {"cost": msg("Its cost")}

    @model_validator(mode="after")
    def _only_some_are_aimed(self) -> Self:
        if self.aimed and self.does not in AIMABLE:
            raise ValueError(msg("only more_dice, fewer_dice and damage can be aimed"))
        return self

    @model_validator(mode="after")
    def _only_some_name_an_approach(self) -> Self:
        if self.approach and self.does not in ON_APPROACH:
            raise ValueError(msg("only unlock, close and ease take an approach"))
        if self.does == "unlock" and not self.approach:
            raise ValueError(msg("unlock needs the name of an approach"))
        return self

    @property
    def label(self) -> Words:
        return self.name

    def reaches(self, skill: str, way: str, situation: str) -> bool:
        pairs = ((self.skill, skill), (self.way, way), (self.situation, situation))
        return all(not wanted or fold(wanted) == fold(actual) for wanted, actual in pairs)

    def summary(self, owner: str = "") -> Words:
        """What the bot carries out when this is bought. `owner` is whose dice gave the points."""
        if self.does == "narrate":
            return ""
        if self.does == "progress":
            return msg("+{amount} progress", amount=self.amount)
        if self.does == "trouble":
            return msg("+{amount} trouble", amount=self.amount)
        if self.does == "lower_trouble":
            return msg("−{amount} trouble", amount=self.amount)
        if self.does in ON_APPROACH:
            return self._done_to_approach(self.approach or msg("this approach"))
        return self._done_to(msg("someone") if self.aimed else owner or msg("the roller"))

    def _done_to_approach(self, approach: Words) -> Message:
        if self.does == "unlock":
            return msg("unlocks {approach}", approach=approach)
        if self.does == "close":
            return msg("closes {approach}", approach=approach)
        return msg("ST −{amount} on {approach}", amount=self.amount, approach=approach)

    def _done_to(self, name: Words) -> Message:
        if self.does == "more_dice":
            return plural(
                "{count} die more on {name}'s next roll",
                "{count} dice more on {name}'s next roll",
                self.amount,
                name=name,
            )
        if self.does == "fewer_dice":
            return plural(
                "{count} die fewer on {name}'s next roll",
                "{count} dice fewer on {name}'s next roll",
                self.amount,
                name=name,
            )
        if self.does == "damage":
            return msg("a damage note for {name}", name=name)
        return msg("{name} can't try this again", name=name)


def named_apart(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """A validator, for effects that a menu knows by their names."""
    if len({fold(effect.name) for effect in effects}) < len(effects):
        raise ValueError(msg("two effects have the same name"))
    return effects


class GeneralEffect(Effect):
    """One of ours. Its `name` is the English one, which can be typed in any language."""

    key: str

    @property
    def label(self) -> Words:
        return GENERAL_NAMES[self.key]


# The keys are stored, and ride in menus that never expire, so an effect keeps its key for good.
GENERAL_NAMES = {
    "g1": msg("Make headway"),
    "g2": msg("Gain momentum"),
    "g3": msg("Set up an ally"),
    "g4": msg("Do it quickly"),
    "g5": msg("Leave no trace"),
    "g6": msg("Learn something useful"),
    "g7": msg("Trouble grows"),
    "g14": msg("Trouble mounts"),
    "g15": msg("Trouble strikes"),
    "g8": msg("Thrown off balance"),
    "g9": msg("Get in someone's way"),
    "g10": msg("Lose time"),
    "g11": msg("Draw attention"),
    "g12": msg("Get hurt"),
    "g13": msg("No second try"),
}
_GENERAL = [
    GeneralEffect(key="g1", name=GENERAL_NAMES["g1"].template, points="sp", cost=2, does="progress", repeatable=True),
    GeneralEffect(key="g2", name=GENERAL_NAMES["g2"].template, points="sp", does="more_dice"),
    GeneralEffect(key="g3", name=GENERAL_NAMES["g3"].template, points="sp", does="more_dice", aimed=True),
    GeneralEffect(key="g4", name=GENERAL_NAMES["g4"].template, points="sp"),
    GeneralEffect(key="g5", name=GENERAL_NAMES["g5"].template, points="sp"),
    GeneralEffect(key="g6", name=GENERAL_NAMES["g6"].template, points="sp", repeatable=True),
    GeneralEffect(key="g7", name=GENERAL_NAMES["g7"].template, points="cp", does="trouble", repeatable=True),
    # A menu takes each effect once. With these, one pick turns up to 6 CP into trouble.
    GeneralEffect(
        key="g14", name=GENERAL_NAMES["g14"].template, points="cp", cost=2, does="trouble", amount=2, repeatable=True
    ),
    GeneralEffect(
        key="g15", name=GENERAL_NAMES["g15"].template, points="cp", cost=3, does="trouble", amount=3, repeatable=True
    ),
    GeneralEffect(key="g8", name=GENERAL_NAMES["g8"].template, points="cp", does="fewer_dice"),
    GeneralEffect(key="g9", name=GENERAL_NAMES["g9"].template, points="cp", does="fewer_dice", aimed=True),
    GeneralEffect(key="g10", name=GENERAL_NAMES["g10"].template, points="cp", repeatable=True),
    GeneralEffect(key="g11", name=GENERAL_NAMES["g11"].template, points="cp"),
    GeneralEffect(key="g12", name=GENERAL_NAMES["g12"].template, points="cp", cost=2, does="damage"),
    GeneralEffect(key="g13", name=GENERAL_NAMES["g13"].template, points="cp", cost=2, does="bar"),
]
GENERAL: dict[str, Effect] = {effect.key: effect for effect in _GENERAL}
