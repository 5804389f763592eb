"""An adventure as its author wrote it. An adventure file is one of these, in TOML."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from core.basics import limits
from core.basics.frozen import Frozen
from core.basics.text import MANY_LINES, Name
from core.basics.words import msg
from core.games import Game
from core.games.effects import Effect
from core.games.house_rules import HouseRules
from core.games.sheet import Stat
from core.games.ways import Way
from core.prep.pieces import TIDIED, AnyPiece, Named, Piece
from core.prep.sheets import STAT_FIELDS, Character, Creature, Stats

LONGEST_BLURB = 600


def _without(kind: str) -> BeforeValidator:
    """A piece is stored with its kind, which a list of one kind has no field for."""

    def fields(given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if (key, value) != ("kind", kind)}

    return BeforeValidator(fields)


ACharacter = Annotated[Character, _without(Character.KIND)]
ACreature = Annotated[Creature, _without(Creature.KIND)]


class Template(Frozen):
    """The stats that new characters fill in, written as on a sheet."""

    qualities: Stats = ()
    talents: Stats = ()
    skills: Stats = ()
    stats: Stats = ()
    other_stats: Stats = ()

    @classmethod
    def of(cls, stats: Sequence[Stat]) -> Self:
        sheet = cls().sheet.with_stats(stats)
        return cls(**{field: getattr(sheet, field) for field in STAT_FIELDS})

    @property
    def sheet(self) -> Character:
        return Character(name="template", **dict(self))

    @model_validator(mode="after")
    def _fits_a_form(self) -> Self:
        if len(self.sheet.all_stats) > limits.TEMPLATE:
            raise ValueError(msg("this has too many entries: the most allowed is {limit}", limit=limits.TEMPLATE))
        return self


class Adventure(Named):
    game: Game
    blurb: Annotated[str, Field(max_length=LONGEST_BLURB, pattern=MANY_LINES), TIDIED] = ""
    expects: tuple[Name, ...] = ()  # names that it uses, and leaves for the campaign to supply
    rules: HouseRules = HouseRules()
    template: Template = Template()
    ways: tuple[Way, ...] = Field((), max_length=limits.WAYS)
    effects: tuple[Effect, ...] = Field((), max_length=limits.EFFECTS)
    characters: tuple[ACharacter, ...] = Field((), max_length=limits.READY_MADE)
    creatures: tuple[ACreature, ...] = Field((), max_length=limits.PREP)
    prep: tuple[AnyPiece, ...] = Field((), max_length=limits.PREP)

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """All that goes into the GM's prep, in order."""
        return self.prep + self.creatures

    @model_validator(mode="after")
    def _fits_in_prep(self) -> Self:
        if len(self.pieces) > limits.PREP:
            raise ValueError(msg("prep and creatures can hold {most} entries between them", most=limits.PREP))
        return self
