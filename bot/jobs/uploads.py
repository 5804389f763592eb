"""Taking in the files that people attach. Every format is read in a worker, never by the bot itself."""

import asyncio
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import discord

from bot.chat.call import Call
from bot.chat.failures import FAILURES
from bot.jobs import packing, worker
from bot.jobs.queue import LIGHT
from core.basics.refusal import Refusal
from core.basics.words import msg

T = TypeVar("T")

SMALL_FILE = worker.Limits(seconds=2, mebibytes=150)
MANY_SHEETS = worker.Limits(seconds=20, mebibytes=150)  # an adventure can hold 20,000 stats, each to be parsed
LONGEST_FETCH = 3 * 60  # seconds


async def read_small(
    call: Call, file: discord.Attachment, largest: int, read: Callable[[bytes], T], limits: worker.Limits = SMALL_FILE
) -> T:
    """For a format whose files are read whole. `read` is a module's function, and raises a `Refusal` at a fault."""
    require_within([file], largest)
    async with LIGHT.job(call, msg("Reading your file…")) as job:
        await fetch([file], job.folder / "upload")
        return await worker.run(partial(packing.read_whole, read, job.folder / "upload"), limits)


def require_within(files: Sequence[discord.Attachment], largest: int) -> None:
    for file in files:
        if file.size > largest:
            raise Refusal(msg("That file has {size:,} bytes, and the limit is {most:,}.", size=file.size, most=largest))


def in_order(parts: Sequence[discord.Attachment]) -> Sequence[discord.Attachment]:
    """By the numbers in their names. Parts that have been renamed stay as they were given."""
    numbers = [int(found[1]) for part in parts if (found := re.search(r"\.part([1-9][0-9]?)$", part.filename))]
    if len(numbers) < len(parts):
        return parts
    for number in range(1, len(parts) + 1):
        if number not in numbers:
            raise Refusal(msg("Part {number} of that file is missing. Attach every part, once each.", number=number))
    return [parts[numbers.index(number)] for number in sorted(numbers)]


async def fetch(parts: Sequence[discord.Attachment], path: Path) -> None:
    """Joins them up in one file."""
    deadline = asyncio.get_running_loop().time() + LONGEST_FETCH
    with await asyncio.to_thread(path.open, "wb") as file:
        for part in parts:
            await asyncio.to_thread(file.write, await _download(part, deadline))


async def _download(part: discord.Attachment, deadline: float) -> bytes:
    try:
        async with asyncio.timeout_at(deadline):
            return await part.read()
    except FAILURES:
        raise Refusal(msg("Discord wouldn't hand over that file. Try attaching it again.")) from None
