"""Files at their limits and past them, while other tables play."""

import asyncio
import os
import signal
from contextlib import suppress
from statistics import median

import psutil

from bot.jobs.packing import LARGEST_PART, LARGEST_UNPACKED
from core.basics import limits
from core.challenges.files import LARGEST_FILE
from tests.benchmark import files
from tests.benchmark.jobs import FILES_ARRIVE, as_options
from tests.benchmark.report import progress, section
from tests.benchmark.running import LONGEST_JOB, finished, stage, start
from tests.benchmark.seating import begin, seat
from tests.benchmark.stalls import RATE, TABLES, rolling_during
from tests.wire.loopback import Upload

CAP = 700  # MiB for all of the bot's processes, past which they are killed and the run fails
EXPORTS, THEIR_ROLLS = 15, 20_000
IMPORTED, EXPORTED = "is imported", "Your campaign"


async def run():
    rows = []
    for cases in (_challenges, _hostile, _lines, _rolls, _objects, _crowd, _largest):
        async with stage() as (discord, folder):
            others = [seat(discord, f"Server {number}") for number in range(TABLES)]
            bot = await start(discord, folder)
            for seats in others:
                await begin(seats)
            await cases(Bench(discord, bot, others, rows))
    section(
        "Uploads",
        f"{TABLES} other tables roll {RATE} times a second meanwhile. Memory is the peak resident size of the bot's "
        f"processes together, sampled every 20 ms. The run fails past {CAP} MiB or {LONGEST_JOB} s.",
        ["Case", "Outcome", "Seconds", "Memory, MiB", "Others' median, ms", "Worst, ms", "Load"],
        rows,
    )


class Bench:
    def __init__(self, discord, bot, others, rows):
        self.discord, self._bot, self._others, self._rows = discord, bot, others, rows

    async def measure(self, name, expected, *actions):
        async def job():
            return [await finished(reply) for reply in await asyncio.gather(*actions)]

        self._peak, watching = 0, asyncio.create_task(self._watch())
        replies, seconds, waits = await rolling_during(job(), self._others)
        await self.discord.settle(FILES_ARRIVE)
        watching.cancel()
        for reply in replies:
            if expected not in reply.text or self._peak > CAP:
                raise RuntimeError(f"{name}: {self._peak:.0f} MiB, and the answer: {reply.text}")
        self._rows.append([name, expected, seconds, self._peak, median(waits), max(waits), os.getloadavg()[0]])
        progress(self._rows[-1])
        return replies[0]

    async def import_(self, name, expected, parts):
        seats = seat(self.discord, name)
        await self.measure(name, expected, send(seats, parts))
        return seats

    async def round_trip(self, name, parts):
        seats = await self.import_(f"Import {name}", IMPORTED, parts)
        await self.measure("Its first command", "Saltmarsh", seats.gm.slash(seats.channel, "campaign show"))
        reply = await self.measure("Export that", EXPORTED, seats.gm.slash(seats.channel, "campaign export"))
        return [Upload(name, data) for name, data in reply.files.items() if ".json" in name]

    async def _watch(self):
        bot = psutil.Process(self._bot.process.pid)
        while self._peak <= CAP:
            with suppress(psutil.NoSuchProcess):
                family = [bot, *await asyncio.to_thread(bot.children)]
                # Between its fork and its exec a child shares the bot's memory, and must not count twice.
                sizes = {each.memory_info().rss for each in family}
                self._peak = max(self._peak, sum(sizes) / 2**20)
            await asyncio.sleep(0.02)
        await self._bot.stop(signal.SIGKILL)


def send(seats, parts):
    return seats.gm.slash(seats.channel, "campaign import", **as_options(parts))


async def _challenges(bench):
    for name, expected, file in [
        ("A challenge that is one dotted key", "deep", files.dotted_key(LARGEST_FILE - 1)),
        ("A challenge of 100 kB", "The Vault", files.challenge(LARGEST_FILE)),
        ("A challenge of 1 MB", "the limit is", files.challenge(10 * LARGEST_FILE)),
    ]:
        await begin(seats := seat(bench.discord, name))
        await bench.measure(name, expected, seats.gm.slash(seats.channel, "challenge start", file=file))


async def _hostile(bench):
    await bench.import_("500,000 empty history lines", "is damaged", files.export(history=files.empties(500_000)))
    await bench.import_("10 GB of spaces, compressed", "longer than", files.padded(10 * LARGEST_UNPACKED))
    overlong = files.padded(10 * LARGEST_UNPACKED, **files.played(10_000))
    await bench.import_("10 GB that begins well", "unpacks to more", overlong)
    await bench.import_("A million open brackets", "deeper", [Upload("a.json", b'{"rolls":' + b"[" * 10**6)])
    await bench.import_("A part of 250 MiB", "the limit is", [Upload("a.json", bytes(10 * LARGEST_PART))])
    await bench.import_("10,000 full objects", "in play", files.export(objects=files.full_objects(10 * limits.OBJECTS)))


async def _lines(bench):
    await bench.round_trip("a million history lines", files.export(history=files.lines(10**6)))


async def _rolls(bench):
    await bench.round_trip("100,000 rolls", files.export(**files.played(100_000)))


async def _objects(bench):
    await bench.round_trip("990 full objects", files.export(objects=files.full_objects(limits.OBJECTS - 10)))


async def _crowd(bench):
    parts, servers = files.export(**files.played(THEIR_ROLLS)), [seat(bench.discord, "Busy") for _ in range(EXPORTS)]
    await bench.measure(f"{EXPORTS} imports of {THEIR_ROLLS:,} rolls", IMPORTED, *(send(s, parts) for s in servers))
    exports = (seats.gm.slash(seats.channel, "campaign export") for seats in servers)
    await bench.measure(f"{EXPORTS} exports of those", EXPORTED, *exports)


async def _largest(bench):
    count = files.rolls_in(0.8 * LARGEST_UNPACKED)  # an export adds the fields that the sample lacks
    parts = await asyncio.to_thread(files.export, **files.played(count))
    exported = await bench.round_trip(f"{count:,} rolls, 800 MB", parts)
    await bench.import_("That export without its last part", "stops short", exported[:-1] or parts[:-1])
