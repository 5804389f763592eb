"""A worker's part of an import: the file is checked, and turned into rows that wait on disk."""

import gzip
import pickle
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from bot.jobs import packing
from bot.jobs.worker import progress
from bot.storage import rows, saving
from bot.storage.rows import Values
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.events import Line
from core.engine.record import KINDS, Record
from core.engine.table import Table
from core.transfer import export
from core.transfer.checks import Checks

QUOTA = 2_000_000_000  # bytes of imported data in one server
ROW = 64  # bytes that a row takes besides its text
LARGEST_BATCH = 200_000  # bytes, so that other tables' moves get in between commits
GLIMPSE = 3_000_000  # bytes that are read before the file is measured, so that an early fault is refused at once
FIRST_READING = 0.75  # of the work


class Unpacked(NamedTuple):
    table: Table
    batches: int  # of writes, each pickled, and each for one commit
    size: int  # bytes that it will store


def unpack(upload: Path, staged: Path, campaign: int, room: int) -> Unpacked:
    """`room` is what is left of the server's quota."""
    checks, again = Checks(), staged.with_name("records")
    with gzip.open(staged, "wb", 1) as batches, gzip.open(again, "wt", 1, "utf-8", newline="\n") as records:
        staging, count = Staging(batches, campaign), 0  # type: ignore[arg-type]
        for entry in export.read(lambda: _blocks(upload)):
            checks.add(entry)
            staging.add(entry)
            if isinstance(entry, Record):
                records.write(f"{entry.KIND} {entry.model_dump_json()}\n")
                count += 1
            if staging.size > room:
                raise Refusal(
                    msg(
                        "That would take this server past its limit of {most:,} MB of imported campaigns. "
                        "Make room with /campaign delete.",
                        most=QUOTA // 10**6,
                    )
                )
        staging.flush()
    return Unpacked(checks.finish(lambda: _reread(again, count)), staging.batches, staging.size)


class Staging:
    def __init__(self, file: IO[bytes], campaign: int) -> None:
        self._file, self._campaign = file, campaign
        self._writes = defaultdict[str, list[Values]](list)
        self.batches = self.size = self._flushed = self._rows = 0

    def add(self, entry: export.Entry) -> None:
        for name, added in self._rows_of(entry).items():
            self._writes[name] += added
            self._rows += len(added)
            for row in added:
                self.size += ROW + len((row.get("data") or row.get("text") or "").encode())
        if self._rows >= saving.CHUNK or self.size - self._flushed >= LARGEST_BATCH:
            self.flush()

    def flush(self) -> None:
        if self._rows:
            self._file.write(pickle.dumps(self._writes))
            self._writes.clear()
            self.batches, self._flushed, self._rows = self.batches + 1, self.size, 0

    def _rows_of(self, entry: export.Entry) -> dict[str, list[Values]]:
        campaign = self._campaign
        if isinstance(entry, Line):
            place = entry.entry, entry.line, entry.at, entry.actor, entry.undone
            return {"facts": [rows.fact_values(campaign, entry.event, *place)]}
        if isinstance(entry, export.Person):
            return {"people": [{"campaign": campaign, "id": entry.id, "account": entry.account}]}
        writes = defaultdict[str, list[Values]](list)
        saving.add_record(writes, campaign, entry, None)
        return writes


def _blocks(upload: Path) -> Iterator[bytes]:
    read = size = 0
    for block in packing.blocks(upload):
        yield block
        read += len(block)
        if read > GLIMPSE:
            size = size or packing.unpacked_size(upload)
            progress(FIRST_READING * read / size)


def _reread(path: Path, count: int) -> Iterator[Record]:
    with gzip.open(path, "rb") as file:
        for number, line in enumerate(file, 1):
            kind, _, data = line.partition(b" ")
            yield KINDS[kind.decode()].model_validate_json(data)
            if number % 1000 == 0:
                progress(FIRST_READING + (1 - FIRST_READING) * number / count)
