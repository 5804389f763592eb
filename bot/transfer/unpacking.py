"""An uploaded export, checked and turned into rows. It needs no running bot, so a worker process can do it."""

import pickle
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bot.store import rows, saving
from bot.store.rows import Values
from core import export
from core.refusal import Refusal
from core.table import Table

LARGEST_UNPACKED = 200_000_000
GZIP_MAGIC = b"\x1f\x8b"


class Unpacked(NamedTuple):
    table: Table
    chunks: list[bytes]  # of writes, kept packed so that the bot handles them one at a time

    def writes(self) -> Iterator[dict[str, list[Values]]]:
        return (pickle.loads(zlib.decompress(chunk)) for chunk in self.chunks)


def unpack(data: bytes, campaign: int) -> Unpacked:
    found = export.read(_unzipped(data) if data.startswith(GZIP_MAGIC) else data)
    writes = defaultdict[str, list[Values]](list)
    writes["people"] = [{"campaign": campaign, "id": id, "account": each} for id, each in enumerate(found.people, 1)]
    writes["objects"] = []  # before their notes
    for record in found.records():
        saving.add_record(writes, campaign, record, None)
    writes["facts"] = [
        rows.fact_values(campaign, each.fact, each.entry, each.line, each.at, each.actor, each.undone)
        for each in found.history
    ]
    chunks = [
        zlib.compress(pickle.dumps({name: values[start : start + saving.CHUNK]}), 1)
        for name, values in writes.items()
        for start in range(0, len(values), saving.CHUNK)
    ]
    return Unpacked(found.table(campaign), chunks)


def _unzipped(data: bytes) -> bytes:
    stream = zlib.decompressobj(wbits=31)
    try:
        plain = stream.decompress(data, LARGEST_UNPACKED + 1)
    except zlib.error:
        raise Refusal("That compressed file is damaged, or its parts are out of order.") from None
    if len(plain) > LARGEST_UNPACKED:
        raise Refusal(f"That export unpacks to more than the limit of {LARGEST_UNPACKED // 10**6} MB.")
    if not stream.eof:
        raise Refusal("That compressed file stops short. If the export came in parts, attach them all, in order.")
    return plain
