"""Deleting the campaigns of a server that the bot left long ago."""

import asyncio
import logging
import time
from contextlib import suppress

from bot.storage import directory
from bot.storage.database import Unavailable
from bot.storage.keeper import Keeper
from bot.storage.timers import later
from core.basics import limits

log = logging.getLogger(__name__)

KEPT = limits.DAYS_AFTER_LEAVING * 24 * 3600
INTERVAL = 3600  # seconds between sweeps, when nothing calls for one


class Retention:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._store = keeper, keeper.store
        self._due = self._closed = False
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def wake(self) -> None:
        self._due = True
        if not self._closed and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._sweep_while_due())

    async def close(self) -> None:
        """Every start sweeps, so one that is cut short loses nothing."""
        self._closed = True
        if self._timer:
            self._timer.cancel()
        if self._task:
            await self._task

    async def _sweep_while_due(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = later(INTERVAL, self.wake)
        while self._due and not self._closed:
            self._due = False
            with suppress(Unavailable):
                await self._sweep()

    async def _sweep(self) -> None:
        presence, now = self._keeper.door.presence, int(time.time())
        async with self._store.database.reading() as connection:
            with_campaigns, departures = await directory.servers(connection), await directory.departed(connection)
        left = [server for server in with_campaigns if presence.has_left(server) and server not in departures]
        emptied = [server for server in departures if presence.has_left(server) and server not in with_campaigns]
        returned = [server for server in departures if presence.is_in(server)]
        if left or emptied or returned:
            await self._store.write(
                {
                    "departures": [{"guild": server, "at": now} for server in left],
                    "old departures": [{"is_guild": server} for server in (*emptied, *returned)],
                }
            )
        for server in left:
            log.warning(
                "The bot is no longer in server %d. Unless it is added again, its campaigns go in %d days.",
                server,
                limits.DAYS_AFTER_LEAVING,
            )
        for server, at in departures.items():
            if now - at >= KEPT and server in with_campaigns and presence.has_left(server):
                await self._clear(server)

    async def _clear(self, server: int) -> None:
        door = self._keeper.door
        if self._closed or not await door.confirms_departure(server):
            return
        async with self._store.database.reading() as connection:
            campaigns = await directory.ids(connection, server)
        for campaign in campaigns:
            if door.presence.has_left(server):
                await self._keeper.discard(campaign)
                log.info("Deleted campaign %d, since the bot has not returned to server %d.", campaign, server)
        self._due = True  # to forget the server too
