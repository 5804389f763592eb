"""The database as the rest of the bot knows it."""

import asyncio
from collections.abc import Coroutine, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any, Self, TypeVar

from sqlalchemy import Select, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import compacting, library, loading, saving, schema
from bot.storage.database import Database, Unavailable
from bot.storage.erasing import POLL, Eraser
from bot.storage.forgotten import Forgotten
from bot.storage.prepared import Found, Query, Writes
from bot.storage.tables import campaigns, channels, ledger, lost_times
from bot.storage.timers import later
from bot.storage.writer import Writer
from bot.trouble import Trouble
from core.basics.dice import Seeds
from core.engine.archive import Personal, Question
from core.engine.table import Table

T = TypeVar("T")

LOG_PATIENCE = 1  # seconds that a person is kept waiting for SQLite's log to be emptied
LULL = 2  # seconds without a write, after which SQLite's log is folded into its file


class Store:
    def __init__(self, url: str, shard_count: int | None = None, shard_ids: Sequence[int] | None = None) -> None:
        self.database = Database(url)
        self._shard_count = shard_count or 1
        self._shards = shard_ids or range(self._shard_count)
        if self.database.file:
            statements = saving.statements(sqlite.insert)
        else:
            from sqlalchemy.dialects import postgresql

            statements = saving.statements(postgresql.insert)
        self._writer = Writer(self.database, statements | library.STATEMENTS, self._claim)
        self._writable = asyncio.Event()
        self._writable.set()
        self.writes = 0  # since it was opened
        self._lull: asyncio.TimerHandle | None = None
        self.eraser, self.libraries = Eraser(self), library.Libraries(self)
        self.forgotten = self.database.file and Forgotten(self.database.file)
        self._held, self._closing = AsyncExitStack(), asyncio.Event()
        self.lost_times: list[tuple[int, int]] = []
        self._chores: set[asyncio.Task[Any]] = set()

    async def __aenter__(self) -> Self:
        try:
            await self._open()
        except BaseException as error:
            await self._held.aclose()
            if isinstance(error, (*self.database.failures, Unavailable)):
                cause = getattr(error, "orig", error)
                raise Trouble(f"The database can't be opened: {cause}\nRun `tablekeeper doctor` for help.") from None
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closing.set()
        if self._lull:
            self._lull.cancel()
        while self._chores:
            await asyncio.wait(self._chores)
        await self._held.aclose()

    async def write(self, writes: Writes, then: Query | None = None) -> Found:
        """Returns once all of it is on disk, with the rows of any query that is to follow."""
        await self._writable.wait()
        found = await self._writer.write(writes, then)
        self.writes += 1
        self._await_lull()
        return found

    async def load(self, campaign: int) -> tuple[Table, Seeds] | None:
        async with self.database.reading() as connection:
            return await loading.load(connection, campaign)

    async def answer(self, campaign: int, question: Question[Any]) -> object:
        """Outside a campaign there is no past to ask about."""
        if not (campaign or isinstance(question, Personal)):
            return []
        async with self.database.reading() as connection:
            if isinstance(question, Personal):
                return await library.answer(connection, question)
            return await loading.answer(connection, campaign, question)

    async def channels(self) -> dict[int, int]:
        """The campaign of each channel on this process's shards."""
        async with self.database.reading() as connection:
            found = await connection.execute(select(channels, campaigns.c.guild).join(campaigns))
            return {channel: campaign for channel, campaign, guild in found if self.serves(guild)}

    async def has_seen(self, interaction: int) -> bool:
        return await self._holds(select(1).where(ledger.c.interaction == interaction))

    async def erase(self, account: int) -> list[int]:
        """Returns the campaigns that knew this account or mentioned it."""
        return await self.eraser.erase(account)

    async def retire(self, campaign: int) -> None:
        """Puts a campaign out of reach for good, ready for `purge`."""
        await self.write({"retirements": [{"is_id": campaign}], "all unlinks": [{"is_campaign": campaign}]})
        if self.forgotten:
            await asyncio.to_thread(self.forgotten.note_deleted, campaign)

    def purge(self, campaign: int) -> asyncio.Task[bool]:
        """Starts removing a campaign that is not whole. If a stop or an outage cuts that short, the task's result is
        false, and the next start removes the rest."""
        return self._start(self._purge(campaign))

    async def wipe(self, compact: bool = False) -> None:
        """Clears what was deleted or rewritten out of SQLite's files."""
        if not self.database.file:
            return
        if compact:
            self._writable.clear()  # or moves would find the database locked
            try:
                with suppress(Unavailable):  # as on a full disk, where the erasure must still stand
                    await compacting.compact(self.database)
            finally:
                self._writable.set()
        await asyncio.wait([self._start(self._empty_log())], timeout=LOG_PATIENCE)

    async def _purge(self, campaign: int) -> bool:
        try:
            for table in saving.PURGED:
                while await self._holds(select(1).where(table.c.campaign == campaign)):
                    if self._closing.is_set():
                        return False
                    await self.write({f"purge {table.name}": [{"is_campaign": campaign}]})
            # A card's note or a reminder may have been stored meanwhile.
            stragglers = {f"purge {table.name}": [{"is_campaign": campaign}] for table in saving.PURGED}
            await self.write(stragglers | {"purge campaigns": [{"is_id": campaign}]})
        except Unavailable:
            return False
        await self.wipe()
        return True

    async def _empty_log(self) -> None:
        with suppress(Unavailable):
            while not await compacting.empty_log(self.database) and await self._still_open_after(0.2):
                pass

    def _await_lull(self) -> None:
        """So that the file is whole by itself, however the bot ends and whoever copies it."""
        if self.database.file and not self._lull and not self._closing.is_set():
            writes = self.writes
            self._lull = later(LULL, lambda: self._start(self._fold_log(writes)))

    async def _fold_log(self, writes: int) -> None:
        self._lull = None
        with suppress(Unavailable):
            if writes != self.writes or not await compacting.fold_log(self.database):
                self._await_lull()

    async def _mind_errands(self) -> None:
        while await self._still_open_after(POLL):
            with suppress(Unavailable):
                await self.eraser.run_errands()

    async def _still_open_after(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), seconds)
        return not self._closing.is_set()

    def _start(self, chore: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return task

    async def _holds(self, query: Select[int]) -> bool:
        async with self.database.reading() as connection:
            return bool(await connection.scalar(query.limit(1)))

    async def _open(self) -> None:
        database = self.database
        self._held.enter_context(database.held())
        self._held.push_async_callback(database.engine.dispose)
        self._held.push_async_callback(self._writer.close)
        await schema.migrate(database)
        await self._writer.connect()
        async with database.reading() as connection:
            lost = await connection.execute(select(lost_times.c.since, lost_times.c.until))
            self.lost_times = [(since, until) for since, until in lost]
            unfinished = (await connection.execute(select(campaigns).where(~campaigns.c.whole))).all()
        for row in unfinished:  # imports and deletions that a crash cut short
            if self.serves(row.guild):
                self.purge(row.id)
        await self.eraser.run_errands()
        if len(set(self._shards)) < self._shard_count:
            self._start(self._mind_errands())
        self._await_lull()  # for what an upgrade or a crash left

    async def _claim(self, connection: AsyncConnection) -> None:
        await self.database.hold_shards(connection, self._shard_count, self._shards)

    def serves(self, guild: int) -> bool:
        return (guild >> 22) % self._shard_count in self._shards
