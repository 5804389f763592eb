"""Giving someone an adventure as a file."""

from collections.abc import Sequence
from functools import partial

from bot.adventures import cards, work
from bot.chat.call import Call
from bot.chat.card import Card
from bot.jobs import worker
from bot.jobs.queue import LIGHT
from core.adventures.format import Adventure
from core.basics.words import msg

WRITING = worker.Limits(seconds=20, mebibytes=200)


async def as_a_file(call: Call, adventure: Adventure, about: Sequence[str]) -> Card:
    """`about` is the markdown that goes above it."""
    async with LIGHT.job(call, msg("Writing your file…")):
        data, fault = await worker.run(partial(work.write, adventure), WRITING)
    return cards.download(about, adventure.name, data, fault)
