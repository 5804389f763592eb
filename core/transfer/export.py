"""The export format, and reading a file of it one entry at a time."""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from functools import cache
from types import GenericAlias
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import Field, TypeAdapter, ValidationError, create_model

import core.features  # noqa: F401 (the file holds every feature's records)
from core.basics.faults import explain, placed
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.words import Words, listed, msg
from core.engine.campaign import Campaign
from core.engine.events import Line
from core.engine.record import KINDS, Record
from core.engine.upgrades import FORM, Malformed, upgraded_line, upgraded_record
from core.transfer.json_stream import Broken, JsonStream, Piece

FORMAT, VERSION = "tablekeeper-campaign", FORM
MOST_PEOPLE = 100_000
SKIMMED = 5_000_000  # bytes in which the format and version are looked for, whatever faults come first
SECTIONS = {kind.SECTION: kind for kind in sorted(KINDS.values(), key=lambda kind: kind.SECTION) if kind.SECTION}
MODELS: dict[str, type[Frozen]] = {"campaign": Campaign, **SECTIONS, "history": Line}
ADVICE = msg("Use the .json file from /campaign export.")
NEWER = msg("That export is from a newer version of Tablekeeper. Ask whoever hosts the bot to upgrade it.")

_LISTS: dict[str, Any] = {section: (GenericAlias(list, kind), ...) for section, kind in SECTIONS.items()}
Export = create_model(
    "Export",
    __base__=Frozen,
    __doc__="The shape of the file. One is never built, as it may be larger than memory.",
    format=Literal["tablekeeper-campaign"],
    version=(int, Field(ge=1, le=VERSION)),
    people=(list[Annotated[int, Field(gt=0, lt=2**63)] | None], Field(max_length=MOST_PEOPLE)),
    campaign=Campaign,
    **_LISTS,
    history=list[Line],
)


class Person(NamedTuple):
    id: int
    account: int | None


Entry = Person | Record | Line


class Misshapen(Exception):
    """A fault in a piece, with its place. Another format or version might explain it."""

    def __init__(self, place: str, reason: Words, within: bool = False) -> None:
        """With `within`, the reason starts with a place of its own, further in."""
        fault = listed([place, reason], " > ") if within else placed(place, reason)
        self.refusal = Refusal(msg("That export is damaged. {fault}.", fault=fault))


def read(blocks: Callable[[], Iterable[bytes]]) -> Iterator[Entry]:
    """In the file's order, up to the first with a fault. Whether they agree is for `core.transfer.checks` to say.

    `blocks` gives the file from its start. The version says how to read the rest, and may come anywhere.
    """
    try:
        form = _version(JsonStream(blocks()))
        yield from _entries(JsonStream(blocks()), form)
    except Misshapen as fault:
        raise fault.refusal from None
    except Broken as broken:
        fault_at = msg("That file isn't a whole export: it can't be read after {place}.", place=str(broken))
        not_begun = msg("That file isn't a whole export: it doesn't begin as one does.")
        raise Refusal(listed([fault_at if str(broken) else not_begun, ADVICE], " ")) from None


def _version(stream: JsonStream) -> int:
    """A file whose beginning fits no version is not searched to its end."""
    header: dict[str, Piece] = {}
    fault: Misshapen | None = None
    for piece in stream:
        if piece.field in ("format", "version"):
            header[piece.field] = piece
        if len(header) == 2 or (piece.field == "format" and piece.value != FORMAT):
            break
        if stream.read < SKIMMED:
            fault = fault or _fault_in_every_version(piece)
        elif fault:
            raise fault
    if "format" not in header or header["format"].value != FORMAT:
        raise Refusal(listed([msg("That file isn't a Tablekeeper export."), ADVICE], " "))
    if "version" not in header:
        raise Misshapen("version", msg("this is required"))
    if isinstance(header["version"].value, int) and header["version"].value > VERSION:
        raise Refusal(NEWER)
    return int(_value(header["version"], VERSION))


def _fault_in_every_version(piece: Piece) -> Misshapen | None:
    faults = []
    for form in range(VERSION, 0, -1):
        try:
            _value(deepcopy(piece), form)
        except Misshapen as fault:
            faults.append(fault)
        else:
            return None
    return faults[0]


def _entries(pieces: Iterable[Piece], form: int) -> Iterator[Entry]:
    seen = set[str]()
    for piece in pieces:
        if not piece.number and piece.field in seen:
            raise Misshapen(piece.place, msg("this is there twice"))
        seen.add(piece.field)
        value = _value(piece, form)
        if piece.field == "people" and piece.number:
            yield Person(piece.number, value)
        elif piece.number or piece.field == "campaign":
            yield value
    for field in Export.model_fields:
        if field not in seen and (field not in SECTIONS or form >= SECTIONS[field].SINCE):
            raise Misshapen(field, msg("this is required"))


def _value(piece: Piece, form: int) -> Any:
    try:
        return _reader(piece.field, is_item=piece.number > 0).validate_python(_upgraded(piece, form))
    except Malformed:
        raise Misshapen(piece.place, msg("this isn't as version {form} wrote it", form=form)) from None
    except ValidationError as error:
        within = bool(error.errors(include_url=False, include_input=False)[0]["loc"])
        raise Misshapen(piece.place, explain(error, MODELS.get(piece.field)), within) from None


def _upgraded(piece: Piece, form: int) -> object:
    model = MODELS.get(piece.field)
    if model is None or not isinstance(piece.value, dict):
        return piece.value
    if issubclass(model, Record):
        return upgraded_record(model.KIND, piece.value, form)
    return upgraded_line(piece.value, form)


@cache
def _reader(field: str, is_item: bool) -> TypeAdapter[Any]:
    if field not in Export.model_fields:
        raise Misshapen(field[:40], msg("there is no such field"))
    details = Export.model_fields[field]
    return TypeAdapter(get_args(details.annotation)[0] if is_item else details.rebuild_annotation())
