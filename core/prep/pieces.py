"""Something kept for later. A feature adds a kind by subclassing `Piece`, and registers it in `bot.prep.kinds`."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, SerializeAsAny, model_validator

from core.basics import limits
from core.basics.frozen import Frozen, Tagged
from core.basics.text import MANY_LINES, Name, fold, tidy_lines
from core.basics.words import msg
from core.games.house_rules import HouseRules

TIDIED = BeforeValidator(lambda typed: tidy_lines(typed) if isinstance(typed, str) else typed)
Notes = Annotated[str, Field(max_length=limits.PREP_NOTES, pattern=MANY_LINES), TIDIED]


class Named(Frozen):
    """It is found by its name, which a file could write in characters that show nothing."""

    name: Name

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not fold(self.name):
            raise ValueError(msg("its name can't be empty"))
        return self


class Piece(Tagged, Named):
    """It holds names and values, never ids or accounts, so one value serves in prep, a library and an adventure file.

    Its fields are that file's format.
    """

    KINDS: ClassVar[dict[str, Any]] = {}
    STAYS: ClassVar[bool] = False  # in prep once it is played, to be used again. No two of such a kind share a name

    notes: Notes = ""  # for the GM's eyes alone

    @property
    def shown_name(self) -> str:
        """In the language being spoken, if the name is one of ours."""
        return self.name

    def check(self, usual_game: str, rules: HouseRules) -> None:
        """Refuses a piece that could not be played at such a table, whoever sat at it."""


AnyPiece = Annotated[SerializeAsAny[Piece], BeforeValidator(Piece.of_its_kind)]
