"""Finding the pictures at Discord, and uploading any that it lacks. Nothing waits for this."""

import asyncio
import logging
from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.chat.dice import PICTURES, Die
from bot.chat.failures import FAILURES, cause_of
from bot.jobs import worker
from bot.pictures.names import ALL, markup, name_of
from core.basics.refusal import Refusal

log = logging.getLogger(__name__)

PACE = 1  # seconds between uploads
SHORTEST_WAIT, LONGEST_WAIT = 2, 6 * 60 * 60  # seconds between looks at what Discord has
DRAWING = worker.Limits(seconds=120, mebibytes=300)


@asynccontextmanager
async def keeping_pictures(client: discord.Client, *, uploads: bool) -> AsyncIterator[None]:
    """Of several processes, only one `uploads`. The rest find its work."""
    chore = asyncio.create_task(Album(client, uploads).keep())
    try:
        yield
    finally:
        chore.cancel()


class Album:
    def __init__(self, client: discord.Client, uploads: bool) -> None:
        self._http, self._application, self._uploads = client.http, client.application_id or 0, uploads
        self._drawn: dict[Die, bytes] = {}  # in the order of uploading

    async def keep(self) -> None:
        """Goes on looking, rarely, since a host can delete emoji in the Developer Portal."""
        wait = SHORTEST_WAIT
        while True:
            before = len(PICTURES)
            try:
                await self._look()
                if self._uploads and len(PICTURES) < len(ALL):
                    await self._upload()
            except (*FAILURES, Refusal, worker.Failed) as error:
                log.warning("Some dice will be shown as text until their pictures are ready: %s", cause_of(error))
            if len(PICTURES) != before:
                wait = SHORTEST_WAIT
            await asyncio.sleep(LONGEST_WAIT if len(PICTURES) == len(ALL) else wait)
            wait = min(2 * wait, LONGEST_WAIT)

    async def _look(self) -> None:
        """Every try starts here, because an upload that seemed to fail may have arrived."""
        listed = await self._http.get_application_emojis(self._application)
        ids = {emoji["name"]: emoji["id"] for emoji in listed["items"]}
        PICTURES.clear()
        PICTURES.update({die: markup(die, found) for die in ALL if (found := ids.get(name_of(die)))})

    async def _upload(self) -> None:
        if undrawn := [die for die in ALL if die not in PICTURES and die not in self._drawn]:
            self._drawn |= await worker.run(partial(_draw, undrawn), DRAWING)
        for die in [die for die in self._drawn if die not in PICTURES]:
            self._drawn[die] = self._drawn.pop(die)  # to the back, so that one that is refused can't block the rest
            image = f"data:image/png;base64,{b64encode(self._drawn[die]).decode()}"
            emoji = await self._http.create_application_emoji(self._application, name_of(die), image)
            PICTURES[die] = markup(die, emoji["id"] or 0)
            await asyncio.sleep(PACE)
        self._drawn.clear()
        log.info("Discord has all %d pictures of dice.", len(ALL))


def _draw(dice: list[Die]) -> dict[Die, bytes]:
    from bot.pictures.drawing import drawn  # here in the worker, so that the bot doesn't load Pillow

    return drawn(dice)
