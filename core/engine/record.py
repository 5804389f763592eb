"""What every record has."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from core.basics.frozen import Frozen

Id = Annotated[int, Field(gt=-(2**30), lt=2**30)]

# "live" records are kept in memory. The others hold what /todo must find without reading all history.
Shelf = Literal["live", "stalled", "optional", "ordered", "secret", "secret stalled", "fates", "past tallies", "played"]


class Record(Frozen):
    KIND: ClassVar[str]
    SECTION: ClassVar[str] = ""  # its list in an export
    SINCE: ClassVar[int]  # the first form whose exports have that list
    MOST_IN_PLAY: ClassVar[int] = 100_000

    id: Id  # counts down from -1 for secret tasks and rolls, so that public numbers have no telltale gaps
    version: Id = 0  # the ledger entry that wrote it

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.SECTION and not hasattr(cls, "SINCE"):
            raise TypeError(f"{cls.__name__} needs SINCE, so that older exports are not asked for its section")
        if "KIND" in vars(cls):
            KINDS[cls.KIND] = cls

    @property
    def shelf(self) -> Shelf | None:
        return "live"

    def references(self) -> list["Reference"]:
        """What must exist for it to make sense."""
        return []

    def needs_in_play(self) -> list["Reference"]:
        """What must be in play while it is."""
        return []

    def unmade(self) -> Self:
        """What remains when its making is undone. Something must, or its id could pass to another record."""
        return self


KINDS: dict[str, type[Record]] = {}  # complete once `core.features` is imported
Reference = tuple[type[Record] | Literal["person"], int | None]
