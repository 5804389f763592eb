"""The rolls that an object keeps at hand."""

from typing import Annotated, Self

from pydantic import Field

from core.basics.frozen import Frozen
from core.basics.secrecy import TABLE
from core.basics.text import Sentence
from core.engine.record import Id, Record, Reference
from core.games import AnyTerms
from core.objects.records import Object

MOST_SAVED = 8  # for one object


class Saved(Frozen):
    key: Id  # the entry that saved it, so that an old button never reaches a newer one
    what: Annotated[Sentence, Field(min_length=1)]  # its name, and what it is rolled for
    terms: AnyTerms  # they name stats, which are read from the sheet at each roll
    audience: Id = TABLE  # a secret one is shown only to them, and rolled in private

    @property
    def secret(self) -> bool:
        return self.audience != TABLE


class SavedRolls(Record):
    """Its id is the object's. They are kept apart from the sheet, so that saving one is in no undo's way."""

    KIND = "saved_rolls"
    SECTION = "saved_rolls"
    SINCE = 2

    rolls: tuple[Saved, ...] = Field((), max_length=MOST_SAVED)

    def references(self) -> list[Reference]:
        return [(Object, self.id)]

    def unmade(self) -> Self:
        return self.but(rolls=())
