"""Resident memory as campaign after campaign is started and played."""

from tests.benchmark.report import section
from tests.benchmark.running import stage, start
from tests.benchmark.seating import Seats, begin, gbb
from tests.wire.loopback import load
from tests.wire.loopback.measure import usage

SERVERS, CAMPAIGNS, STEP = 1000, 10_000, 1000


async def run():
    async with stage() as (discord, folder):
        guilds = [discord.guild(f"Server {number}") for number in range(SERVERS)]
        tables = [_seats(guilds[number % SERVERS]) for number in range(CAMPAIGNS)]
        pids, waiting = [(await start(discord, folder)).process.pid], iter(tables)

        async def play(_):
            await begin(seats := next(waiting))
            return await gbb(seats)

        await tables[0].gm.slash(tables[0].channel, "help")  # by its answer, the bot has heard of every server
        rows = [[0, usage(pids).rss_mb]]
        while rows[-1][0] < CAMPAIGNS:
            report = await load(discord, play, pids=pids, count=STEP, concurrency=32)
            if report.answered < STEP:
                raise RuntimeError(f"only {report.answered} of {STEP} campaigns were played")
            rows.append([rows[-1][0] + STEP, report.rss_mb])
    section(
        "Memory",
        f"{CAMPAIGNS:,} campaigns in {SERVERS:,} servers are each started, given a character and a roll, and left.",
        ["Campaigns", "Resident memory, MiB"],
        rows,
    )


def _seats(guild):
    return Seats(guild.channel("play"), None, guild.owner, [guild.member("Ada")])
