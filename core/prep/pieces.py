"""Something kept for later. A feature adds a kind by subclassing `Piece`, and registers it in `bot.prep.kinds`."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, SerializeAsAny

from core.basics import limits, text
from core.basics.frozen import Tagged
from core.basics.refusal import Refusal
from core.basics.text import Name
from core.basics.words import msg
from core.games.house_rules import HouseRules

LINES = r"^[^\x00-\x09\x0b-\x1f]*$"


def tidy_lines(typed: object) -> object:
    """Each line tidied, with at most one empty line between paragraphs."""
    if not isinstance(typed, str):
        return typed
    lines = [text.tidy(line) for line in typed.splitlines()]
    return "\n".join(line for line, last in zip(lines, ["", *lines], strict=False) if line or last).strip()


def passage(typed: str, limit: int) -> str:
    """Several lines that a person typed, which may be left out."""
    tidied = str(tidy_lines(typed))
    if len(tidied) > limit:
        raise Refusal(
            msg(
                "“{start}” can be at most {most} characters, and it has {length:,}. Shorten it.",
                start=text.clip(text.tidy(tidied), 20),
                most=limit,
                length=len(tidied),
            )
        )
    return tidied


Notes = Annotated[str, Field(max_length=limits.PREP_NOTES, pattern=LINES), BeforeValidator(tidy_lines)]


class Piece(Tagged):
    """It holds names and values, never ids or accounts, so one value serves in prep, a library and an adventure file.

    Its fields are that file's format.
    """

    KINDS: ClassVar[dict[str, Any]] = {}
    STAYS: ClassVar[bool] = False  # in prep once it is played, to be used again. No two of such a kind share a name

    name: Name
    notes: Notes = ""  # for the GM's eyes alone

    @property
    def shown_name(self) -> str:
        """In the language being spoken, if the name is one of ours."""
        return self.name

    def check(self, usual_game: str, rules: HouseRules) -> None:
        """Refuses a piece that could not be played at such a table, whoever sat at it."""


AnyPiece = Annotated[SerializeAsAny[Piece], BeforeValidator(Piece.of_its_kind)]
