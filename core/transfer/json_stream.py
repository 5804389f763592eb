"""JSON of any length, read a piece at a time, so that memory holds only one piece."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

import ijson  # type: ignore[import-untyped]

from core.basics.refusal import Refusal
from core.basics.words import msg

LARGEST_PIECE = 2_000_000  # bytes
MOST_VALUES = 50_000  # in one piece
DEEPEST = 64
OPENINGS, CLOSINGS = {"start_map", "start_array"}, {"end_map", "end_array"}

Event = tuple[str, Any]


class Piece(NamedTuple):
    """A field of the outermost object. A list comes as an empty list, and then as each of its items."""

    field: str
    number: int  # of an item, from 1; 0 for the field itself
    value: Any

    @property
    def place(self) -> str:
        return f"{self.field[:40]} > {self.number}" if self.number else self.field[:40]


class Broken(Exception):
    """It is not a JSON object. The message is the place of the last piece that could be read, if any could."""


class JsonStream:
    def __init__(self, blocks: Iterable[bytes]) -> None:
        self.read = 0  # bytes
        self._events = chain.from_iterable(self._parsed(blocks))
        self._piece_began = self._values = 0
        self._last = Piece("", 0, None)

    def __iter__(self) -> Iterator[Piece]:
        for piece in self._pieces():
            self._last, self._piece_began, self._values = piece, self.read, 0
            yield piece

    def _pieces(self) -> Iterator[Piece]:
        events = self._events
        if next(events)[0] != "start_map":
            raise Broken("")
        for kind, field in events:
            if kind == "end_map":
                continue  # to the end of the file, after which nothing may come
            kind, value = next(events)
            if kind != "start_array":
                yield Piece(field, 0, self._value(kind, value, 1))
                continue
            yield Piece(field, 0, [])
            for number, (kind, value) in enumerate(events, 1):
                if kind == "end_array":
                    break
                yield Piece(field, number, self._value(kind, value, 1))

    def _value(self, kind: str, value: Any, depth: int) -> Any:
        if kind not in OPENINGS:
            return value
        if depth > DEEPEST:
            raise Refusal(msg("That file nests its brackets deeper than the limit of {most}.", most=DEEPEST))
        events = self._events
        found: Any = {} if kind == "start_map" else []
        for kind, value in events:
            if kind == "map_key":
                kind, inner = next(events)
                found[value] = self._value(kind, inner, depth + 1) if kind in OPENINGS else inner
            elif kind in CLOSINGS:
                break
            else:
                found.append(self._value(kind, value, depth + 1))
        self._values += len(found)
        if self._values > MOST_VALUES:
            raise Refusal(msg("One entry in that file holds more than the limit of {most:,} values.", most=MOST_VALUES))
        return found

    def _parsed(self, blocks: Iterable[bytes]) -> Iterator[list[Event]]:
        events = ijson.sendable_list()
        parser = ijson.basic_parse_coro(events, use_float=True)  # which also refuses integers past 64 bits
        try:
            for text in codecs.iterdecode(self._counted(blocks), "utf-8-sig"):
                parser.send(text.encode())
                yield events
                events.clear()
            parser.close()
        except UnicodeDecodeError:
            raise Refusal(
                msg(
                    "That file isn't UTF-8 text. Use the .json file just as /campaign export gave it. "
                    "A .db backup is for the host's “tablekeeper restore”."
                )
            ) from None
        except ijson.JSONError:
            yield events  # those before the fault, so that its place is exact
            raise Broken(self._last.place) from None
        yield events

    def _counted(self, blocks: Iterable[bytes]) -> Iterator[bytes]:
        for block in blocks:
            if self.read - self._piece_began > LARGEST_PIECE:
                raise Refusal(
                    msg("One entry in that file is longer than the limit of {most:,} bytes.", most=LARGEST_PIECE)
                )
            self.read += len(block)
            yield block
