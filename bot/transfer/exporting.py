"""Giving the GM a whole campaign as files."""

import re
from functools import partial

from bot.chat.call import Call
from bot.chat.card import Card, Reply
from bot.jobs.queue import HEAVY, attached
from bot.transfer import writing
from core.engine.draft import Draft


async def export(call: Call) -> Reply:
    def allowed(draft: Draft) -> tuple[int, str]:
        draft.require_gm()
        return draft.table.id, draft.campaign.name

    id, name = await call.play(allowed)
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "campaign"
    async with HEAVY.job(call, "Writing your export…") as job:
        write = partial(writing.write, id, job.folder / "export", call.largest_file)
        parts = await job.read_database(write, lambda share: job.say(f"Writing your export: {share:.0%}…"))
        # The campaign's name is kept off the disk, where Windows gives some names a meaning.
        parts = [part._replace(name=part.name.replace("export", stem, 1)) for part in parts]
        job.say("Sending your files…")
        lines = [
            "### Your campaign",
            "`/campaign import` reads the .json file, and the .md file is for reading. Both hold secrets.",
        ]
        if len(parts) > 2:
            lines.append(f"It comes as {len(parts)} files. Keep them all, and attach every .json part to import it.")
        await job.send(Card([*lines, *[await attached(part) for part in parts[:2]]], private=True))
        for part in parts[2:]:
            await job.send(Card([await attached(part)], private=True))
    return []
