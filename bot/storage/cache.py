"""The tables in memory, within a bound in bytes."""

import asyncio
import sys
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from core.basics.dice import Seeds
from core.engine.draft import Draft
from core.engine.record import Record
from core.engine.table import Table
from core.objects.tally import Tally

MOST_BYTES = 64 << 20

# What Python spends beyond the text itself, in bytes. tests/store/test_cache.py holds these to the truth.
TABLE, PERSON, MODEL, FIELD, STRING = 1500, 40, 480, 50, 30
FULL_TALLY = 3000
RECORDS_A_STEP = 25


class Cached(NamedTuple):
    table: Table
    seeds: Seeds
    weight: int  # in bytes, by estimate


class Cache(Mapping[int, Cached]):
    """The least recently played go first. One table of over half the bound is kept apart from the rest: counted among
    them, it would push them all out, and then be pushed out and loaded again at each of its moves."""

    def __init__(self, most: int = MOST_BYTES) -> None:
        self._most, self.weight = most, 0
        self._tables = OrderedDict[int, Cached]()
        self._giant: dict[int, Cached] = {}

    def __getitem__(self, campaign: int) -> Cached:
        return self._tables.get(campaign) or self._giant[campaign]

    def __iter__(self) -> Iterator[int]:
        return iter((*self._tables, *self._giant))

    def __len__(self) -> int:
        return len(self._tables) + len(self._giant)

    def use(self, campaign: int) -> Cached | None:
        if cached := self._tables.get(campaign):
            self._tables.move_to_end(campaign)
        return cached or self._giant.get(campaign)

    def keep(self, cached: Cached) -> None:
        self.evict(cached.table.id)
        if cached.weight > self._most // 2:
            self._giant = {cached.table.id: cached}
            return
        self._tables[cached.table.id] = cached
        self.weight += cached.weight
        while self.weight > self._most:
            self.evict(next(iter(self._tables)))

    def evict(self, campaign: int) -> None:
        self._giant.pop(campaign, None)
        if cached := self._tables.pop(campaign, None):
            self.weight -= cached.weight


async def weight_of(table: Table) -> int:
    weight = TABLE + PERSON * len(table.accounts)
    records = [record for kind in table.live.values() for record in kind.values()]
    for count, record in enumerate(records, 1):
        weight += _weigh(record)
        if count % RECORDS_A_STEP == 0:
            await asyncio.sleep(0)  # a large table must not hold up the others
    return weight


def growth(draft: Draft) -> int:
    """What a move adds to its table's weight. It looks only at what the move changed."""
    table = draft.table
    weight = PERSON * (len(draft.accounts) - len(table.accounts))
    for (kind, id), (_, after) in draft.changes.items():
        before = table.live[kind].get(id) if kind in table.live else None
        if kind is Tally and before:  # every roll changes one, and it was counted as full from the start
            continue
        weight += (_weigh(after) if after.shelf == "live" else 0) - (_weigh(before) if before else 0)
    return weight


def _weigh(record: Record) -> int:
    """From its JSON, which is made far faster than Python could walk the record."""
    data = record.model_dump_json()
    size = sys.getsizeof(data)  # as wide as its widest character
    if not data.isascii():
        size += len(data.encode())  # Python keeps this beside any such text that has been saved
    weight = size + MODEL * data.count('{"') + STRING * data.count('"') // 2 + FIELD * len(vars(record))
    return max(weight, FULL_TALLY) if isinstance(record, Tally) else weight
