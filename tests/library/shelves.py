"""Filling a library, and reading what is stored in it."""

import json

from core.library import download
from core.library.finding import Contents
from core.library.items import KeptPiece, packed
from core.library.keeping import Change
from core.prep.sheets import Creature


def creatures(count, stem="Rat", **fields):
    return [KeptPiece(piece=Creature(name=f"{stem} {number}", **fields)) for number in range(1, count + 1)]


def as_file(items):
    return "library.json", download.write(items)


async def stock(store, account, items):
    library = await store.answer(0, Contents(account))
    assert await store.libraries.commit(Change(library, [*map(packed, items)]), -account - library.changes)


async def kept(store, account):
    """By name."""
    items = [json.loads(row.data) for row in await store.libraries.rows(account)]
    return {(item.get("piece") or item["adventure"])["name"]: item for item in items}
