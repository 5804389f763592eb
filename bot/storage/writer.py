"""The one write connection. Moves that are waiting share a commit, and so the cost of flushing to disk."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import READ_ONLY, Database, Unavailable, cause_of
from bot.storage.livefile import Moved
from bot.storage.prepared import Found, Prepared, Query, Writes, broke_a_constraint
from bot.trouble import Trouble

log = logging.getLogger(__name__)

IDLE = 20  # seconds, after which the server may have dropped a connection without our hearing of it


class Job(NamedTuple):
    writes: Writes
    query: Query | None
    done: asyncio.Future[Found]


class Conflict(Exception):
    """A constraint refused the write."""


class Writer:
    def __init__(
        self,
        database: Database,
        statements: Mapping[str, ClauseElement],
        claim: Callable[[AsyncConnection], Awaitable[None]],
    ) -> None:
        """Statements run in the order given. `claim` takes the locks without which nothing may be written."""
        self._database, self._claim = database, claim
        self._prepared = Prepared(statements, database.engine.dialect)
        self._driver: Any = None
        self._used = 0.0
        self._connection: AsyncConnection | None = None
        self._waiting: list[Job] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, writes: Writes, then: Query | None = None) -> Found:
        """Returns once all of it is on disk. If it raises, none of it is, unless the commit's answer was lost.

        A query that follows the writes shares their crossing to the database.
        """
        done: asyncio.Future[Found] = asyncio.get_running_loop().create_future()
        self._waiting.append(Job(writes, then, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return await done

    async def connect(self) -> None:
        if self._connection is None:
            await self._database.engine.dispose()  # pooled connections may have been opened read-only
            self._connection = await self._database.engine.connect()
            self._driver = (await self._connection.get_raw_connection()).driver_connection
            await self._claim(self._connection)
            if self._database.live:
                await self._connection.exec_driver_sql("PRAGMA user_version")  # a first read opens the -wal
                self._database.live.watch_log(in_use=True)
            self._database.require_in_place()

    async def close(self) -> None:
        if self._task:
            await self._task
        with suppress(Moved):
            self._database.require_in_place()  # so that closing can't write into a file that was copied over ours
        await self._disconnect()

    async def _drain(self) -> None:
        try:
            while batch := self._waiting:
                self._waiting = []
                await self._settle(batch)
        finally:
            self._task = None

    async def _settle(self, batch: list[Job]) -> None:
        failure: Exception | None = None
        was_connected = self._connection is not None
        try:
            answers = iter(await self._commit(batch))
        except Moved as error:  # the connection stays, in case the file comes back
            failure = Unavailable(error)
        except Exception as error:
            # A fresh connection is what lets a database that was read-only, full or down be used again.
            await self._disconnect()
            outage = isinstance(error, (*self._database.failures, Trouble)) and not broke_a_constraint(error)
            was_stale = was_connected and Unavailable(error).message is READ_ONLY  # it may be writable by now
            if was_stale or (len(batch) > 1 and not outage):  # one bad move must not take the others with it
                for job in batch:
                    await self._settle([job])
                return
            if broke_a_constraint(error):  # whether that is a fault is for its caller to say
                failure = Conflict(cause_of(error))
            else:
                log.warning("A write failed: %s", cause_of(error))
                failure = Unavailable(error) if outage else error
        for _, query, done in batch:
            found = next(answers) if query and not failure else []
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(found)

    async def _commit(self, batch: list[Job]) -> list[Found]:
        self._database.require_in_place()
        if self._connection and await self._prepared.is_lost(self._driver, ask=time.time() - self._used > IDLE):
            await self._disconnect()
        await self.connect()
        queries = [job.query for job in batch if job.query]
        answers = await self._prepared.commit(self._driver, [job.writes for job in batch], queries)
        self._used = time.time()  # unlike the monotonic clock, it counts a laptop's sleep
        return answers

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if self._database.live:
            self._database.live.watch_log(in_use=False)
        if connection:
            with suppress(*self._database.failures):
                await connection.invalidate()
                await connection.close()
