"""A whole library as one JSON file, and that file read back."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import Field, ValidationError

from core.basics import limits
from core.basics.faults import explain, placed
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.text import from_file
from core.basics.words import Words, msg
from core.engine.upgrades import FORM, Malformed
from core.library.items import Item, Packed, packed, unpacked
from core.library.keeping import key_of

LARGEST_FILE = 2 * limits.LIBRARY_BYTES  # so that a full one may have been laid out by an editor
NOT_ONE = msg(
    "That JSON file isn't a library from the Download button of /library. A campaign's goes to /campaign import."
)


class _Head(Frozen, extra="ignore"):
    format: str = ""
    version: int = Field(FORM, ge=1)


class _Download(Frozen):
    format: Literal["tablekeeper library"]
    version: int
    items: list[dict[str, Any]] = Field(min_length=1, max_length=limits.LIBRARY_ITEMS)


def write(items: Iterable[Item]) -> bytes:
    """An item on each line."""
    lines = ",\n".join(item.model_dump_json() for item in items)
    return f'{{"format": "tablekeeper library", "version": {FORM}, "items": [\n{lines}\n]}}\n'.encode()


def read(data: bytes) -> list[Packed]:
    download = _parsed(data)
    items: dict[tuple[str, str], Packed] = {}
    for number, stored in enumerate(download.items, 1):
        place = f"items > {number}"
        try:
            item = packed(unpacked(stored, download.version))
        except ValidationError as error:
            raise _fault(placed(place, explain(error))) from None
        except Malformed:
            raise _fault(placed(place, msg("this isn't as that version of Tablekeeper wrote it"))) from None
        if items.setdefault(key_of(item), item) is not item:
            raise _fault(placed(place, msg("{name} is there twice", name=item.name)))
    return list(items.values())


def _parsed(data: bytes) -> _Download:
    typed = from_file(data)
    try:
        head = _Head.model_validate_json(typed)
        if head.format != "tablekeeper library":
            raise Refusal(NOT_ONE)
        if head.version > FORM:
            raise Refusal(msg("That library is from a newer Tablekeeper. Ask whoever hosts this one to update it."))
        return _Download.model_validate_json(typed)
    except ValidationError as error:
        raise _fault(explain(error, _Download)) from None


def _fault(fault: Words) -> Refusal:
    return Refusal(msg("That library file has a fault, so nothing was kept. {fault}.", fault=fault))
