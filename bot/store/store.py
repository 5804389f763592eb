"""The database as the rest of the bot knows it."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any, Self

from filelock import FileLock, Timeout
from sqlalchemy import Select, false, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import loading, saving, schema
from bot.store.database import Database, Unavailable
from bot.store.tables import campaigns, channels, ledger, lost_times, people, records
from bot.store.writer import Writer
from bot.trouble import Trouble
from core.archive import Question
from core.dice import Seeds
from core.records import Campaign
from core.table import Table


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
        self._writer = Writer(self.database, statements, self._claim)
        self.write = self._writer.write
        self._held, self._closing = AsyncExitStack(), False
        self.lost_times: list[tuple[int, int]] = []
        self._purges: set[asyncio.Task[None]] = set()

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
        self._closing = True
        await asyncio.gather(*self._purges, return_exceptions=True)
        await self._held.aclose()

    async def load(self, campaign: int) -> tuple[Table, Seeds] | None:
        async with self.database.reading() as connection:
            return await loading.load(connection, campaign)

    async def answer(self, campaign: int, question: Question[Any]) -> object:
        async with self.database.reading() as connection:
            return await loading.answer(connection, campaign, question)

    async def channels(self) -> dict[int, int]:
        """The campaign of each channel on this process's shards."""
        async with self.database.reading() as connection:
            found = await connection.execute(select(channels, campaigns.c.guild).join(campaigns))
            return {channel: campaign for channel, campaign, guild in found if self._serves(guild)}

    async def has_seen(self, interaction: int) -> bool:
        return await self._holds(select(1).where(ledger.c.interaction == interaction))

    async def run_by(self, account: int, guild: int, orphans: bool = False) -> dict[int, Campaign]:
        """The server's campaigns, ended or not, whose GM is this account. With `orphans`, or has been erased."""
        theirs = (people.c.account == account) | (people.c.account.is_(None) if orphans else false())
        query = (
            select(campaigns.c.id, people.c.id, records.c.data)
            .select_from(people.join(campaigns).join(records))
            .where(theirs, campaigns.c.guild == guild, campaigns.c.whole)
            .where(records.c.kind == Campaign.KIND, records.c.id == 0)
        )
        async with self.database.reading() as connection:
            found = [(id, me, Campaign.model_validate_json(data)) for id, me, data in await connection.execute(query)]
        return {id: campaign for id, me, campaign in found if campaign.gm == me}

    async def erase(self, account: int) -> list[int]:
        """Returns the campaigns that knew this account."""
        async with self.database.reading() as connection:
            known = list(await connection.scalars(select(people.c.campaign).where(people.c.account == account)))
        await self.write({"erasures": [{"is_account": account}]})
        return known

    def purge(self, campaign: int) -> None:
        """Starts removing a campaign that is not whole. What a stop or an outage leaves, the next start removes."""
        task = asyncio.create_task(self._purge(campaign))
        self._purges.add(task)
        task.add_done_callback(self._purges.discard)

    async def _purge(self, campaign: int) -> None:
        with suppress(Unavailable):
            for table in saving.PURGED:
                while await self._holds(select(1).where(table.c.campaign == campaign)):
                    if self._closing:
                        return
                    await self.write({f"purge {table.name}": [{"is_campaign": campaign}]})
            await self.write({"purge campaigns": [{"is_id": campaign}]})

    async def _holds(self, query: Select[int]) -> bool:
        async with self.database.reading() as connection:
            return bool(await connection.scalar(query.limit(1)))

    async def _open(self) -> None:
        database = self.database
        if database.file:
            database.create_file()
            try:
                self._held.enter_context(FileLock(f"{database.file.resolve()}.lock", timeout=0, thread_local=False))
            except Timeout:
                raise Trouble(f"Another Tablekeeper is already using {database.file}. Stop it first.") from None
        self._held.push_async_callback(database.engine.dispose)
        self._held.push_async_callback(self._writer.close)
        await schema.migrate(database)
        await self._writer.connect()
        async with database.reading() as connection:
            lost = await connection.execute(select(lost_times.c.since, lost_times.c.until))
            self.lost_times = [(since, until) for since, until in lost]
            unfinished = (await connection.execute(select(campaigns).where(~campaigns.c.whole))).all()
        for row in unfinished:  # imports and deletions that a crash cut short
            if self._serves(row.guild):
                self.purge(row.id)

    async def _claim(self, connection: AsyncConnection) -> None:
        await self.database.hold_shards(connection, self._shard_count, self._shards)

    def _serves(self, guild: int) -> bool:
        return (guild >> 22) % self._shard_count in self._shards
