"""What every record has."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from core.frozen import Frozen

Id = Annotated[int, Field(gt=-(2**30), lt=2**30)]

# "live" records are kept in memory. The others hold what /todo must find without reading all history.
Shelf = Literal["live", "stalled", "optional", "challenge", "secret", "secret stalled", "fates"]


class Record(Frozen):
    KIND: ClassVar[str]

    id: Id  # counts down from -1 for secret tasks and rolls, so that public numbers have no telltale gaps
    version: Id = 0  # the ledger entry that wrote it

    @property
    def shelf(self) -> Shelf | None:
        return "live"

    def unmade(self) -> Self:
        """What remains when its making is undone. Something must, or its id could pass to another record."""
        return self
