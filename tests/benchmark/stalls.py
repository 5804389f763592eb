"""What other tables feel while one does something heavy."""

import asyncio
import gc
import time
from itertools import cycle
from statistics import median, quantiles

from tests.benchmark import jobs
from tests.benchmark.campaigns import furnish
from tests.benchmark.report import section, size
from tests.benchmark.running import stage, start
from tests.benchmark.seating import begin, gbb, seat
from tests.benchmark.tour import Tour

TABLES, RATE = 10, 100  # rolls a second, across those tables
IDLE, CHART_ROUNDS = 3, 20  # seconds; rounds of every kind of chart


async def run():
    async with stage() as (discord, folder):
        _, large = await furnish(discord, folder)
        others = [seat(discord, f"Server {number}") for number in range(TABLES)]
        await start(discord, folder)
        for seats in others:
            await begin(seats)
        for seats in (large, *others):
            await gbb(seats)
        tour, rows = Tour(large), []

        async def beside(name, job):
            reply, seconds, waits = await rolling_during(job, others)
            await discord.settle(jobs.FILES_ARRIVE)
            files = ", ".join(f"{each} {size(len(data))}" for each, data in reply.files.items()) if reply else ""
            p99 = quantiles(waits, n=100, method="inclusive")[-1]
            rows.append([name, seconds, median(waits), p99, max(waits), files])
            return reply

        await beside("Nothing", asyncio.sleep(IDLE))
        await beside(f"{4 * CHART_ROUNDS} charts", _charts(tour))
        exported = await beside("Export", jobs.export(tour))
        await beside("Import", jobs.import_(tour, exported))
        await beside(f"Delete, and {jobs.CLEARED} s more", jobs.delete_and_clear(tour))
        await beside("Reveal the seed", jobs.reveal(tour))
    section(
        "Other tables during a heavy job",
        f"{TABLES} other tables roll /gbb {RATE} times a second in all, whether or not they have been answered, while "
        "the large campaign does one job. The stand-in's own handling of large files counts against the bot.",
        ["Job", "It took, s", "Others' median, ms", "p99, ms", "Worst, ms", "Files"],
        rows,
    )


async def rolling_during(job, tables):
    """The job's reply, its seconds, and each roll's wait in milliseconds."""
    gc.disable()  # the stand-in's own pauses would pass for the bot's
    try:
        async with asyncio.TaskGroup() as group:
            running, rolls, began = group.create_task(job), [], time.perf_counter()
            for seats in cycle(tables):
                rolls.append(group.create_task(gbb(seats)))
                await asyncio.wait([running], timeout=began + len(rolls) / RATE - time.perf_counter())
                if running.done():
                    break
            seconds = time.perf_counter() - began
    finally:
        gc.enable()
    return running.result(), seconds, [roll.result().final_latency * 1000 for roll in rolls]


async def _charts(t):
    for turn in range(CHART_ROUNDS):
        await t.slash(t.player, "odds gbb", modifier=turn % 7 - 3)
        await t.slash(t.player, "odds lucky7", quality="4", difficulty=7 + turn)
        await t.slash(t.player, "odds tasc", dice="20", die=20, st=2 + turn % 19, ct=10)
        await t.slash(t.player, "stats")
