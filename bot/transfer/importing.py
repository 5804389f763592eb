"""Making a new campaign from an export."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context

from bot.cards.campaign import opening
from bot.cards.card import Reply
from bot.keeper import Duplicate
from bot.replies.call import Call
from bot.transfer.unpacking import GZIP_MAGIC, Unpacked, unpack
from core.draft import Draft
from core.moves import campaign
from core.refusal import Refusal

LARGEST_PART = 25 << 20
SMALL = 300_000  # bytes that take only milliseconds to check


async def import_(call: Call, data: bytes) -> Reply:
    """Nothing is written until all of the file has passed, and nothing can be played until all of it is written."""
    store, visit = call.keeper.store, call.visit
    if await store.has_seen(visit.id):
        raise Duplicate
    if len(data) <= SMALL and not data.startswith(GZIP_MAGIC):
        unpacked = unpack(data, visit.id)
    else:
        async with call.keeper.turn("large import"):  # one at a time, for the memory that it takes
            unpacked = await asyncio.to_thread(_in_a_worker, data, visit.id)

    def move(draft: Draft) -> Reply:
        campaign.adopt(draft, visit.channel)
        return opening(draft, "is imported")

    try:
        await store.write({"campaigns": [{"id": visit.id, "guild": visit.guild, "whole": False, "imported": 0}]})
        for writes in unpacked.writes():
            await store.write(writes)
    except Exception:
        store.purge(visit.id)
        raise
    return await call.keeper.found(visit, move, unpacked.table)


def _in_a_worker(data: bytes, id: int) -> Unpacked:
    """Parsing holds the interpreter's lock for seconds, so a thread would stall every table."""
    try:
        with ProcessPoolExecutor(1, get_context("spawn")) as worker:
            return worker.submit(unpack, data, id).result()
    except BrokenProcessPool:
        raise Refusal("The bot ran out of memory while checking that file. Ask whoever hosts it.") from None
