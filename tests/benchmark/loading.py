"""How long loading a campaign holds the event loop, and so every other table."""

import asyncio
import time

from bot.hosting.serving import shorten_pauses
from bot.storage.keeper import Keeper
from bot.storage.store import Store
from tests.benchmark.campaigns import DESCRIBED, furnish
from tests.benchmark.report import section
from tests.benchmark.running import DATABASE, stage

AGAIN = 5


async def run():
    async with stage() as (discord, folder):
        small, large = (int(seats.channel.id) for seats in await furnish(discord, folder))
        async with Store(f"sqlite:///{folder / DATABASE}") as store:
            shorten_pauses()
            rows = [["The large one, first after a start", *await _load(store, large)]]
            for name, campaign in (("The small one", small), ("The large one", large)):
                loads = [await _load(store, campaign) for _ in range(AGAIN)]
                rows.append([f"{name}, later", *map(max, zip(*loads, strict=True))])
    section(
        "Loading a campaign",
        f"{DESCRIBED} It is loaded in this process, while another task notes the longest stretch of the loop's CPU in "
        f"which it could not run. A later load is the worst of {AGAIN}.",
        ["Campaign", "It took, ms", "Longest hold, ms"],
        rows,
    )


async def _load(store, campaign):
    began, longest = time.perf_counter(), 0
    loading = asyncio.create_task(Keeper(store).read(campaign, lambda draft: draft.campaign))
    while not loading.done():
        before = time.thread_time()
        await asyncio.sleep(0)
        longest = max(longest, time.thread_time() - before)
        time.sleep(0)  # noqa: ASYNC251 (it lets SQLite's thread run)
    assert loading.result()
    return (time.perf_counter() - began) * 1000, longest * 1000
