"""/gbb by a stored object, beside the bare bot."""

import asyncio
import sys
from statistics import median

from tests.benchmark.report import section
from tests.benchmark.running import BYTECODE, ROOT, stage, start
from tests.benchmark.seating import begin, gbb, seat
from tests.wire.loopback import launch, load

SERVERS, AT_ONCE, ROUNDS, STARTS = 50, 32, 5, 3
CROWD, ALONE = 2000, 300  # rolls in a round


class Runner:
    def __init__(self, discord, launcher, act):
        self.discord, self._launcher, self._act = discord, launcher, act
        self.tables = [seat(discord, f"Server {number}") for number in range(SERVERS)]
        self.starts, self.crowd, self.alone = [], [], []

    async def start(self):
        """Once with no database and no commands registered, then again a few times."""
        for later in range(1 + STARTS):
            if later:
                await self._bot.stop()
            self._bot = await self._launcher()
            self.starts.append(self._bot.startup)

    async def load(self, count, concurrency):
        def act(number):
            return self._act(self.tables[number % SERVERS])

        report = await load(self.discord, act, pids=[self._bot.process.pid], count=count, concurrency=concurrency)
        if report.failed:
            raise RuntimeError(f"{report.failed} of {count} went unanswered")
        return report

    def figures(self):
        return {
            f"Replies a second, {AT_ONCE} at once": median(each.per_second for each in self.crowd),
            "Median latency alone, ms": median(each.p50_ms for each in self.alone),
            "p99 latency alone, ms": median(each.p99_ms for each in self.alone),
            f"p99 latency, {AT_ONCE} at once, ms": median(each.p99_ms for each in self.crowd),
            "HTTP calls a reply": median(each.http_calls for each in self.crowd),
            f"CPU a reply, {AT_ONCE} at once, ms": median(each.cpu_ms for each in self.crowd),
            "The stand-in's CPU a reply, ms": median(each.stand_in_cpu_ms for each in self.crowd),
            "Resident memory at most, MiB": max(each.rss_mb for each in self.crowd + self.alone),
            "First start, s": self.starts[0],
            "Later starts, s": median(self.starts[1:]),
        }


async def run(url=None):
    async with stage() as (theirs, _), stage() as (ours, folder):
        bare_bot = str(ROOT / "tests/wire/bare_bot.py")
        bare = Runner(theirs, lambda: launch(theirs, sys.executable, bare_bot, env=BYTECODE), _ping)
        bot = Runner(ours, lambda: start(ours, folder, url), gbb)
        for runner in (bare, bot):
            await runner.start()
        await asyncio.gather(*map(begin, bot.tables))
        for runner in (bare, bot):
            await runner.load(ALONE, AT_ONCE)  # to warm up
        for _ in range(ROUNDS):
            for runner in (bare, bot):
                runner.crowd.append(await runner.load(CROWD, AT_ONCE))
            for runner in (bare, bot):
                runner.alone.append(await runner.load(ALONE, 1))
    floor = bare.figures()
    speeds = [mine.per_second / other.per_second for mine, other in zip(bot.crowd, bare.crowd, strict=True)]
    waits = [mine.p50_ms / other.p50_ms for mine, other in zip(bot.alone, bare.alone, strict=True)]
    database = "PostgreSQL, whose own CPU and memory are not counted" if url else "SQLite with synchronous=FULL"
    section(
        "One roll",
        f"/gbb by a stored object across {SERVERS} servers, committed before the reply to {database}. The bare bot is "
        f"discord.py on asyncio's own loop, answering /ping with a fixed text. The two take turns for {ROUNDS} rounds "
        f"of {CROWD:,} in a crowd and {ALONE} alone, and each figure is the median of the rounds.",
        ["", "Bare bot", "Tablekeeper", "Ratio"],
        [[name, floor[name], figure, figure / floor[name]] for name, figure in bot.figures().items()],
        f"From round to round, the throughput ratio ran from {min(speeds):.2f} to {max(speeds):.2f}, and the latency "
        f"ratio from {min(waits):.1f} to {max(waits):.1f}.",
    )


def _ping(seats):
    return seats.players[0].slash(seats.channel, "ping")
