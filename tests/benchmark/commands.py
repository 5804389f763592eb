"""Every command, control and autocomplete: in a small campaign and a large one, cold and warm."""

import gc
from statistics import median

from bot.chat.controls import CONTROLS
from tests.benchmark import (  # noqa: F401 (it adds to SCENES)
    adventures,
    editor,
    jobs,
    library,
    panels,
    prep,
    situations,
    story,
    ways,
)
from tests.benchmark.campaigns import DESCRIBED, furnish
from tests.benchmark.report import section
from tests.benchmark.running import stage, start
from tests.benchmark.scenes import SCENES
from tests.benchmark.suggestions import all_commands, kinds, suggestions
from tests.benchmark.tour import COLD, Tour

ROUNDS = 5
SLOWEST = 10
NO_BACKUPS = {"BACKUP_COUNT": "0"}  # or each restart would copy the whole database, beside the step that is timed
UNREACHABLE = {"click unseal"}  # only a roll that 1.0.0 hid brings it up
COLUMNS = ["Step", "Small, ms", "Large, ms", "Ratio"]


async def run():
    async with stage() as (discord, folder):
        discord.buckets.limits.clear()  # no table plays this fast, and redraws would queue for minutes
        small, large = await furnish(discord, folder)
        bot = await start(discord, folder, **NO_BACKUPS)

        async def restart():
            nonlocal bot
            await bot.stop()
            bot = await start(discord, folder, **NO_BACKUPS)

        cold, warm, long = Tour(large, restart), [Tour(small), Tour(large)], [Tour(small), Tour(large)]
        gc.disable()  # the stand-in's own pauses would pass for the bot's
        try:
            await _play([cold])
            for _ in range(ROUNDS):
                await _play(warm)
        finally:
            gc.enable()
        for tour in long:
            await jobs.all_of_them(tour)
    rows = [row if row[0].split("`")[1] in COLD else [*row[:-1], ""] for row in _rows(warm, cold)]
    section(
        "Every command, click and autocomplete",
        f"{DESCRIBED} Warm times run to the last message of the reply, and are medians of at least {ROUNDS}, taken in "
        "turn. A cold time is one sample, as the first interaction after a restart. The operating "
        "system still has the database file in memory. Daily backups are off.",
        [*COLUMNS, "Cold acknowledgement, large, ms"],
        rows,
        f"The slowest cold acknowledgement took {max(row[-1] or 0 for row in rows):.0f} ms.",
    )
    section(
        "The slowest steps",
        f"The {SLOWEST} slowest of those {len(rows)} steps in the large campaign, warm.",
        COLUMNS,
        [row[:-1] for row in sorted(rows, key=lambda row: -row[2])[:SLOWEST]],
        f"The median step takes {median(row[1] for row in rows):.1f} ms in the small campaign and "
        f"{median(row[2] for row in rows):.1f} ms in the large one.",
    )
    missing = not_reached(warm[1], long[1])
    section(
        "Jobs on a whole campaign",
        "Each is run once. Deleting is of the imported copy, and its rows are cleared after the reply.",
        [*COLUMNS, "Acknowledgement, large, ms"],
        _rows(long, long[1]),
        f"**Not covered:** {', '.join(missing)}."
        if missing
        else "These two tables cover every command, control and kind of autocomplete that a new campaign can reach.",
    )


async def _play(tours):
    for scene in (*SCENES, suggestions):
        for tour in tours:
            await scene(tour)


def _rows(timed, cold):
    rows = []
    for key in timed[1].replies.keys() & timed[0].replies.keys() & cold.replies.keys():  # the dice decide a few
        small, large = (median(reply.final_latency for reply in tour.replies[key]) * 1000 for tour in timed)
        acknowledged = cold.replies[key][0].ack_latency * 1000
        step, case = key
        rows.append([f"`{step}`" + (f" ({case})" if case else ""), small, large, large / small, acknowledged])
    return sorted(rows, key=lambda row: -row[3])


def not_reached(*tours):
    """A control counts whether it was clicked or its form sent, and options that suggest alike count as one."""
    played = {step.replace("form ", "click ") for tour in tours for step, _ in tour.replies}
    wanted = [
        *(f"/{command.qualified_name}" for command in all_commands()),
        *(f"click {name}" for name in CONTROLS),
        *(f"suggest /{command.qualified_name} {option}" for command, option in (kind[0] for kind in kinds())),
    ]
    return sorted(set(wanted) - played - UNREACHABLE)
