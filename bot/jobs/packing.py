"""Files too large for memory or for one message: compressed as they are written, and cut into parts."""

import gzip
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

from core.basics.refusal import Refusal
from core.basics.words import msg

T = TypeVar("T")

# Export refuses to write what import would refuse to read.
LARGEST_UNPACKED = 1_000_000_000
MOST_PARTS = 10
LARGEST_PART = 25 << 20

BLOCK = 1 << 16
GZIP, GZIP_MAGIC = 31, b"\x1f\x8b"  # the first is zlib's way of asking for a gzip header


class Part(NamedTuple):
    name: str
    path: Path
    start: int
    size: int

    def read(self) -> bytes:
        with self.path.open("rb") as file:
            file.seek(self.start)
            return file.read(self.size)


class Packed:
    def __init__(self, path: Path) -> None:
        self._path, self._zipped = path, path.with_name(f"{path.name}.gz")
        self.size = 0

    def __enter__(self) -> Self:
        self._file = gzip.open(self._zipped, "wb", compresslevel=6)
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def write(self, text: str) -> None:
        self.size += self._file.write(text.encode())

    def parts(self, limit: int) -> list[Part]:
        """Once it is closed. Plain if that fits, else compressed, else cut into parts that join up again."""
        plain, zipped = self._path, self._zipped
        if self.size <= limit:
            plain.write_bytes(gzip.decompress(zipped.read_bytes()))
            return [Part(plain.name, plain, 0, limit)]
        starts = range(0, zipped.stat().st_size, limit)
        if len(starts) == 1:
            return [Part(zipped.name, zipped, 0, limit)]
        return [Part(f"{zipped.name}.part{number}", zipped, start, limit) for number, start in enumerate(starts, 1)]


def read_whole(read: Callable[[bytes], T], path: Path) -> T:
    return read(path.read_bytes())


def blocks(path: Path, size: int = BLOCK) -> Iterator[bytes]:
    """The file's bytes, unpacked if it is compressed."""
    with path.open("rb") as file:
        stored = iter(lambda: file.read(BLOCK), b"")
        yield from _unzipped(stored, size) if file.peek(2).startswith(GZIP_MAGIC) else stored


def unpacked_size(path: Path) -> int:
    """Far quicker than reading it, so a missing part or a file past the limit is refused early."""
    size = 0
    for block in blocks(path, 16 * BLOCK):
        size += len(block)
        if size > LARGEST_UNPACKED:
            raise Refusal(
                msg("That file unpacks to more than the limit of {most:,} MB.", most=LARGEST_UNPACKED // 10**6)
            )
    return size


def _unzipped(stored: Iterator[bytes], size: int) -> Iterator[bytes]:
    stream = zlib.decompressobj(GZIP)
    while not stream.eof:
        data = stream.unconsumed_tail or next(stored, b"")
        try:
            block = stream.decompress(data, size)
        except zlib.error:
            raise Refusal(msg("That compressed file is damaged, or its parts are out of order.")) from None
        if not (data or block or stream.eof):
            raise Refusal(msg("That compressed file stops short. If it came in parts, attach them all, in order."))
        yield block
