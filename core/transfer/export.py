"""The export format, and reading a file of it one entry at a time."""

from collections.abc import Iterable, Iterator
from functools import cache
from types import GenericAlias
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import Field, TypeAdapter, ValidationError, create_model

import core.features  # noqa: F401 (the file holds every feature's records)
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal, explain
from core.engine.campaign import Campaign
from core.engine.events import Line
from core.engine.record import KINDS, Record
from core.engine.upgrades import FORM, upgraded_line, upgraded_record
from core.transfer.json_stream import Broken, JsonStream, Piece

FORMAT, VERSION = "tablekeeper-campaign", FORM
MOST_PEOPLE = 100_000
SKIMMED = 5_000_000  # bytes past a fault in which the format and version are still looked for
SECTIONS = {kind.SECTION: kind for kind in sorted(KINDS.values(), key=lambda kind: kind.SECTION) if kind.SECTION}
MODELS: dict[str, type[Frozen]] = {"campaign": Campaign, **SECTIONS, "history": Line}
ADVICE = "Use the .json file from /campaign export."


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
    """A fault that another format, or a newer version, would explain."""


def read(blocks: Iterable[bytes]) -> Iterator[Entry]:
    """In the file's order, up to the first with a fault. Whether they agree is for `core.transfer.checks` to say."""
    stream = JsonStream(blocks)
    pieces = iter(stream)
    header: dict[str, object] = {}
    try:
        try:
            yield from _entries(pieces, header)
        except Misshapen as fault:
            until = stream.read + SKIMMED
            while len(header) < 2 and stream.read < until and (piece := next(pieces, None)):
                _note_header(piece, header)
            if "format" not in header and stream.read < until:
                raise _foreign() from None
            raise Refusal(f"That export is damaged. {fault}.") from None
    except Broken as broken:
        if place := str(broken):
            raise Refusal(f"That file isn't a whole export: it can't be read after {place}. {ADVICE}") from None
        raise Refusal(f"That file isn't a whole export: it doesn't begin as one does. {ADVICE}") from None


def _entries(pieces: Iterator[Piece], header: dict[str, object]) -> Iterator[Entry]:
    fields, seen = Export.model_fields, set[str]()
    for piece in pieces:
        if not piece.number:
            _note_header(piece, header)
            if piece.field not in fields:
                raise Misshapen(f"{piece.place}: there is no such field")
            if piece.field in seen:
                raise Misshapen(f"{piece.place}: this is there twice")
            seen.add(piece.field)
        try:
            value = _reader(piece.field, is_item=piece.number > 0).validate_python(_upgraded(piece, header))
        except ValidationError as error:
            within = " > " if error.errors(include_url=False, include_input=False)[0]["loc"] else ": "
            raise Misshapen(piece.place + within + explain(error, MODELS.get(piece.field))) from None
        if piece.field == "people" and piece.number:
            yield Person(piece.number, value)
        elif piece.number or piece.field == "campaign":
            yield value
    for field, details in fields.items():
        if field not in seen and details.is_required():
            raise Misshapen(f"{field}: this is required")


def _upgraded(piece: Piece, header: dict[str, object]) -> object:
    model, form = MODELS.get(piece.field), header.get("version", 1)
    if model is None or not isinstance(piece.value, dict) or not isinstance(form, int):
        return piece.value
    if issubclass(model, Record):
        return upgraded_record(model.KIND, piece.value, form)
    return upgraded_line(piece.value, form)


@cache
def _reader(field: str, is_item: bool) -> TypeAdapter[Any]:
    shape: Any = Export.model_fields[field].annotation
    return TypeAdapter(get_args(shape)[0] if is_item else shape)


def _note_header(piece: Piece, header: dict[str, object]) -> None:
    if piece.field in ("format", "version"):
        header[piece.field] = piece.value
    if header.get("format", FORMAT) != FORMAT:
        raise _foreign()
    version = header.get("version")
    if "format" in header and isinstance(version, int) and version > VERSION:
        raise Refusal("That export is from a newer version of Tablekeeper. Ask whoever hosts the bot to upgrade it.")


def _foreign() -> Refusal:
    return Refusal(f"That file isn't a Tablekeeper export. {ADVICE}")
