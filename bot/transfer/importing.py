"""Making a new campaign from an export."""

import asyncio
import gzip
import pickle
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import discord

from bot.campaign import cards
from bot.chat.call import Call
from bot.chat.card import Reply
from bot.jobs import packing, uploads, worker
from bot.jobs.queue import HEAVY, Job
from bot.storage import scanning
from bot.storage.keeper import Duplicate
from bot.transfer import unpacking
from bot.transfer.unpacking import Unpacked
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.campaign import moves as campaign
from core.campaign import views
from core.engine.draft import Draft

LIMITS = worker.Limits(seconds=10 * 60, mebibytes=300)


async def import_(call: Call, parts: Sequence[discord.Attachment]) -> Reply:
    """Nothing is written until all of the file has passed, and nothing can be played until all of it is written."""
    store, visit = call.keeper.store, call.visit
    if await store.has_seen(visit.id):
        raise Duplicate
    uploads.require_within(parts, packing.LARGEST_PART)
    parts = uploads.in_order(parts)

    def move(draft: Draft) -> Reply:
        campaign.adopt(draft, visit.channel)
        return cards.welcome(views.welcome(draft), imported=True)

    async with HEAVY.job(call, msg("Fetching your file…")) as job, call.keeper.claiming(visit):
        upload, staged = job.folder / "upload", job.folder / "batches"
        await uploads.fetch(parts, upload)
        async with store.database.reading() as connection:
            room = unpacking.QUOTA - await scanning.imported(connection, visit.guild)
        unpack = partial(unpacking.unpack, upload, staged, visit.id, room)
        unpacked = await worker.run(
            unpack, LIMITS, lambda share: job.say(msg("Checking your file: {share:.0%}…", share=share))
        )
        try:
            await _store(job, staged, unpacked)
        except Exception:
            store.purge(visit.id)
            raise
        try:
            return await call.keeper.found(visit, move, replace(unpacked.table, id=visit.id))
        except Refusal:  # after any other failure the commit may have landed, so the next start decides
            store.purge(visit.id)
            raise


async def _store(job: Job, staged: Path, unpacked: Unpacked) -> None:
    store, visit = job.call.keeper.store, job.call.visit
    row = {"id": visit.id, "guild": visit.guild, "whole": False, "imported": unpacked.size}
    await store.write({"campaigns": [row]})
    with await asyncio.to_thread(gzip.GzipFile, staged) as file:
        for number in range(unpacked.batches):
            job.say(msg("Storing your campaign: {share:.0%}…", share=number / unpacked.batches))
            await store.write(await asyncio.to_thread(pickle.load, file))
