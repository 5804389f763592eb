"""Giving the GM a whole campaign as files."""

import re
from functools import partial

from bot.chat.call import Call
from bot.chat.card import Reply
from bot.jobs.queue import HEAVY, attached
from bot.transfer import cards, writing
from core.basics.words import msg
from core.engine.draft import Draft
from core.languages import Language


async def export(call: Call) -> Reply:
    def allowed(draft: Draft) -> tuple[int, str, Language]:
        draft.require_gm()
        return draft.table.id, draft.campaign.name, draft.language

    id, name, language = await call.play(allowed)
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "campaign"
    async with HEAVY.job(call, msg("Writing your export…")) as job:
        write = partial(writing.write, id, language, job.folder / "export", call.largest_file)
        parts = await job.read_database(
            write, lambda share: job.say(msg("Writing your export: {share:.0%}…", share=share))
        )
        # The campaign's name is kept off the disk, where Windows gives some names a meaning.
        parts = [part._replace(name=part.name.replace("export", stem, 1)) for part in parts]
        job.say(msg("Sending your files…"))
        await job.send(cards.export([await attached(part) for part in parts[:2]], len(parts)))
        for part in parts[2:]:
            await job.send(cards.further_part(await attached(part)))
    return []
