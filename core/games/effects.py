"""What success and complication points can buy, and the general list that every campaign starts with."""

from typing import Literal, Self

from pydantic import Field, model_validator

from core.basics.frozen import Frozen
from core.basics.text import Label, Name, fold

Points = Literal["sp", "cp"]
Does = Literal["narrate", "progress", "trouble", "more_dice", "fewer_dice", "damage", "bar"]


class Effect(Frozen):
    name: Name
    points: Points
    cost: int = Field(1, ge=1, le=20)
    repeatable: bool = False
    does: Does = "narrate"
    amount: int = Field(1, ge=1, le=3)
    aimed: bool = False  # the spender picks whose dice change, or who is hurt
    # The reach. Each one that is given must match the roll.
    skill: Label = ""
    way: Label = ""
    situation: Label = ""

    @model_validator(mode="after")
    def _only_some_are_aimed(self) -> Self:
        if self.aimed and self.does not in ("more_dice", "fewer_dice", "damage"):
            raise ValueError("only more_dice, fewer_dice and damage can be aimed")
        return self

    def reaches(self, skill: str, way: str, situation: str) -> bool:
        pairs = ((self.skill, skill), (self.way, way), (self.situation, situation))
        return all(not wanted or fold(wanted) == fold(actual) for wanted, actual in pairs)

    def summary(self, owner: str = "") -> str:
        """What the bot carries out when this is bought. `owner` is whose dice gave the points."""
        who = "a chosen object" if self.aimed else owner or "the roller"
        whose = f"{who}'s"
        dice = "1 die" if self.amount == 1 else f"{self.amount} dice"
        return {
            "narrate": "",
            "progress": f"+{self.amount} progress",
            "trouble": f"+{self.amount} trouble",
            "more_dice": f"{dice} more on {whose} next roll",
            "fewer_dice": f"{dice} fewer on {whose} next roll",
            "damage": f"a damage note for {who}",
            "bar": f"{who} can't try this again",
        }[self.does]


# The keys ride in menus that never expire, so an effect keeps its key for good.
GENERAL = {
    "g1": Effect(name="Make headway", points="sp", cost=2, does="progress", repeatable=True),
    "g2": Effect(name="Gain momentum", points="sp", does="more_dice"),
    "g3": Effect(name="Set up an ally", points="sp", does="more_dice", aimed=True),
    "g4": Effect(name="Do it quickly", points="sp"),
    "g5": Effect(name="Leave no trace", points="sp"),
    "g6": Effect(name="Learn something useful", points="sp", repeatable=True),
    "g7": Effect(name="Trouble grows", points="cp", does="trouble", repeatable=True),
    # A menu takes each effect once. With these, one pick turns up to 6 CP into trouble.
    "g14": Effect(name="Trouble mounts", points="cp", cost=2, does="trouble", amount=2, repeatable=True),
    "g15": Effect(name="Trouble strikes", points="cp", cost=3, does="trouble", amount=3, repeatable=True),
    "g8": Effect(name="Thrown off balance", points="cp", does="fewer_dice"),
    "g9": Effect(name="Get in someone's way", points="cp", does="fewer_dice", aimed=True),
    "g10": Effect(name="Lose time", points="cp", repeatable=True),
    "g11": Effect(name="Draw attention", points="cp"),
    "g12": Effect(name="Get hurt", points="cp", cost=2, does="damage"),
    "g13": Effect(name="No second try", points="cp", cost=2, does="bar"),
}
