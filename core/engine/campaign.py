"""The one record that every table has."""

from core.basics.text import Name
from core.engine.record import Id, Record, Reference
from core.games import Game
from core.games.house_rules import HouseRules


class Campaign(Record):
    KIND = "campaign"

    name: Name
    system: Game = "gbb"
    gm: Id
    rules: HouseRules = HouseRules()
    dropped_effects: tuple[str, ...] = ()  # keys of the general list
    ended: bool = False

    def references(self) -> list[Reference]:
        return [("person", self.gm)]
