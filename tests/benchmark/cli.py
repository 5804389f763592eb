"""How long the command line keeps someone waiting."""

import asyncio
import os
import time
from asyncio.subprocess import PIPE, STDOUT
from statistics import median

from tests.benchmark import jobs
from tests.benchmark.campaigns import furnish
from tests.benchmark.report import section, size
from tests.benchmark.running import DATABASE, TABLEKEEPER, settings, stage, start
from tests.benchmark.tour import Tour

RUNS = 3


async def run():
    async with stage() as (discord, folder):
        _, large = await furnish(discord, folder)
        bot = await start(discord, folder)
        revealed = await jobs.reveal(Tour(large))
        await discord.settle(jobs.FILES_ARRIVE)
        await bot.stop()
        audit = max(revealed.files.values(), key=len)
        (folder / "audit.json").write_bytes(audit)
        database = size((folder / DATABASE).stat().st_size)
        wiring = {
            "DISCORD_API_BASE": discord.api_base,
            "DISCORD_GATEWAY_URL": discord.gateway_url,
            "DISCORD_TOKEN": discord.token,
        }
        rows = []
        for argv, given in (
            (["--help"], ""),
            (["verify", "audit.json"], size(len(audit))),
            (["backup", "copy.db"], database),
            (["doctor"], database),
        ):
            times = [await _seconds(argv, folder, os.environ | settings() | wiring) for _ in range(RUNS)]
            rows.append([f"`tablekeeper {argv[0]}`", given, median(times)])
    section(
        "The command line",
        f"On the large campaign's audit file and database. Each is the median of {RUNS} runs.",
        ["Command", "Input", "Wall time, s"],
        rows,
    )


async def _seconds(argv, folder, env):
    (folder / "copy.db").unlink(missing_ok=True)
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(TABLEKEEPER, *argv, cwd=folder, env=env, stdout=PIPE, stderr=STDOUT)
    output, _ = await process.communicate()
    if process.returncode:
        raise RuntimeError(f"tablekeeper {argv[0]} failed: {output.decode()}")
    return time.perf_counter() - began
