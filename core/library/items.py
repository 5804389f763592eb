"""What a library holds. An item is a value: using it copies it, and it remembers no campaign."""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import BeforeValidator, Field, SerializeAsAny, TypeAdapter

from core.adventures.format import Adventure
from core.basics import limits
from core.basics.frozen import Tagged
from core.engine.upgrades import Stored, upgraded_record
from core.objects.records import LONGEST_PORTRAIT, WEBP_IN_BASE64
from core.prep.pieces import AnyPiece

STORED_AS = "library_item"  # its kind in the chain of upgrades


class Item(Tagged):
    KINDS: ClassVar[dict[str, Any]] = {}

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    def sort(self) -> str:
        """No two items of one sort share a name."""
        return self.KIND


class KeptPiece(Item):
    """A sheet also keeps what no piece holds: its portrait, and the points that it had."""

    KIND = "piece"

    piece: AnyPiece
    needs: tuple[AnyPiece, ...] = Field((), max_length=limits.PREP)  # what it names, such as a fight's creatures
    karma: int = Field(0, ge=0, le=limits.POINTS)
    fortune: int = Field(0, ge=0, le=limits.POINTS)
    portrait: str = Field("", max_length=LONGEST_PORTRAIT, pattern=WEBP_IN_BASE64)

    @property
    def name(self) -> str:
        return self.piece.name

    @property
    def sort(self) -> str:
        return self.piece.KIND


class KeptAdventure(Item):
    KIND = "adventure"

    adventure: Adventure

    @property
    def name(self) -> str:
        return self.adventure.name


AnyItem = Annotated[SerializeAsAny[Item], BeforeValidator(Item.of_its_kind)]
ITEM = TypeAdapter[Item](AnyItem)


class Packed(NamedTuple):
    """An item as it is stored, in today's form."""

    sort: str
    name: str
    data: str

    @property
    def size(self) -> int:
        return len(self.data.encode())


def packed(item: Item) -> Packed:
    return Packed(item.sort, item.name, item.model_dump_json())


def unpacked(stored: Stored, form: int) -> Item:
    return ITEM.validate_python(upgraded_record(STORED_AS, stored, form))
