"""When the running bot backs up: as it starts, on each new day, now and then during play, and as it stops."""

import asyncio
import logging
import math
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import date

from bot.hosting.backups import Backups
from bot.storage.store import Store
from bot.trouble import Trouble

log = logging.getLogger(__name__)

# In seconds. Timers stand still while a laptop sleeps, so the clock is looked at often.
LOOK_EVERY, REFRESH_AFTER, RETRY_AFTER = 60, 10 * 60, 15 * 60
LAST_COPY = 5  # the longest that a stop waits for a backup. Docker kills after 10.
REST = 300  # times as long as a backup took, before it is refreshed


class Schedule:
    def __init__(self, backups: Backups, store: Store) -> None:
        self._backups, self._store = backups, store
        self._stopping, self._deadline = asyncio.Event(), math.inf
        self._day: date | None = None
        self._writes: int | None = None  # the store's count, as of the last backup

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._run())
        try:
            yield
        finally:
            self._deadline = time.monotonic() + LAST_COPY
            self._stopping.set()
            await task

    async def _run(self) -> None:
        due, failed = 0.0, False
        while not self._stopping.is_set():
            began, new_day = time.time(), self._day != date.today()
            if (new_day and not failed) or (began >= due and (failed or self._is_behind())):
                failed = not await self._back_up()
                due = time.time() + (RETRY_AFTER if failed else max(REFRESH_AFTER, REST * (time.time() - began)))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), LOOK_EVERY)
        if self._is_behind() and time.monotonic() < self._deadline:
            await self._back_up()

    def _is_behind(self) -> bool:
        return self._writes != self._store.writes

    async def _back_up(self) -> bool:
        """SQLite lets go of the interpreter while it works."""
        today, writes = date.today(), self._store.writes
        try:
            self._store.database.require_in_place()
            await asyncio.to_thread(self._backups.do_todays, today, self._give_up_if_late)
        except (OSError, sqlite3.Error, Trouble) as error:
            if time.monotonic() >= self._deadline:
                log.info("The backup is taking too long to wait for. The next start will make it.")
                return False
            log.error("Today's backup failed, and will be tried again in %d minutes: %s", RETRY_AFTER // 60, error)
            with suppress(OSError):
                self._backups.failure_note.write_text(str(error), encoding="utf-8")
            return False
        self._day, self._writes = today, writes
        return True

    def _give_up_if_late(self, _: str) -> None:
        if time.monotonic() >= self._deadline:
            raise InterruptedError
