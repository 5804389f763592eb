"""Giving anyone at the table the story so far."""

from functools import partial

from bot.chat.call import Call
from bot.chat.card import Card, Reply
from bot.chat.routing import Click, clicked
from bot.chat.words import say
from bot.jobs.queue import HEAVY, attached
from bot.story.controls import DownloadStory
from bot.transfer import story_writing
from core.basics.words import msg
from core.languages import speaking


@clicked
async def download(call: Call, control: DownloadStory, click: Click) -> Reply:
    id, language = await call.play(lambda draft: (draft.table.id, draft.language))
    async with HEAVY.job(call, msg("Writing the story…")) as job:
        with speaking(language):
            parts = await job.read_database(partial(story_writing.write, id, job.folder, call.largest_file))
        for number, part in enumerate(parts, 1):
            about = say("The story so far. It holds no secrets, so you can share it.")
            if len(parts) > 1:
                about = say("The story so far, part {number} of {parts}.", number=number, parts=len(parts))
            await job.send(Card([about, await attached(part)], private=True))
    return []
