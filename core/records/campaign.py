"""The campaign itself, and its smaller settings."""

from typing import Self

from core.effects import Effect
from core.house_rules import HouseRules
from core.records.base import Id, Record, Shelf
from core.systems import Game
from core.text import Name


class Campaign(Record):
    KIND = "campaign"

    name: Name
    system: Game = "gbb"
    gm: Id
    rules: HouseRules = HouseRules()
    dropped_effects: tuple[str, ...] = ()  # keys of the general list
    ended: bool = False


class Player(Record):
    """One person's preferences. Its id is the person's."""

    KIND = "player"

    active: Id | None = None
    offer_fortune: bool = True

    def unmade(self) -> Self:
        return type(self)(id=self.id)


class HouseEffect(Record):
    """An effect that the GM added."""

    KIND = "effect"

    effect: Effect
    removed: bool = False

    @property
    def shelf(self) -> Shelf | None:
        return None if self.removed else "live"

    def unmade(self) -> Self:
        return self.but(removed=True)
