"""The one record that every table has."""

from typing import Annotated

from pydantic import Field

from core.basics import limits
from core.basics.text import Name
from core.engine.record import Id, Record, Reference
from core.games import GAMES, Game
from core.games.house_rules import HouseRules
from core.games.sheet import Stat
from core.languages import language, speaking


class Campaign(Record):
    KIND = "campaign"

    name: Name
    system: Game = "gbb"
    language: str = Field("en", pattern="^[a-z]{2,3}(_[A-Za-z0-9]{2,4})?$")
    gm: Id
    rules: HouseRules = HouseRules()
    dropped_effects: tuple[str, ...] = ()  # keys of the general list
    dropped_ways: tuple[int, ...] = Field((), max_length=100)  # numbers of the general ways
    ended: bool = False
    # The stats that new characters fill in, with their starting values. None leaves that to the usual game.
    template: Annotated[tuple[Stat, ...], Field(max_length=limits.TEMPLATE)] | None = None

    @property
    def new_stats(self) -> tuple[Stat, ...]:
        with speaking(language(self.language)):  # they are stored, whoever fills in the form
            return GAMES[self.system].template(self.rules) if self.template is None else self.template

    def references(self) -> list[Reference]:
        return [("person", self.gm)]
