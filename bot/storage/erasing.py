"""Erasing a person from every campaign, whichever process serves it.

A campaign's rows must be rewritten in its turn, or a move could write the old text back from the cache. So a process
leaves an errand for each campaign that another one serves, and does it itself only if nobody answers.
"""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TYPE_CHECKING

from sqlalchemy import select

from bot.storage.posted import redraw_values
from bot.storage.scrubbing import CAMPAIGNS_A_SEARCH, TYPED, Scrubber
from bot.storage.tables import campaigns, errands, facts, people, records
from core.engine.watching import ENTRY

if TYPE_CHECKING:
    from bot.storage.store import Store

POLL = 0.5  # seconds between looks for errands
PATIENCE = 4  # seconds for the other processes to run theirs

Guard = Callable[[int], AbstractAsyncContextManager[object]]


class Eraser:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self._turn = asyncio.Lock()  # each erasure reads all stored text, and anyone can ask for one
        self.guard: Guard = lambda _: nullcontext()  # holds a campaign still, and then drops what was cached of it

    async def erase(self, account: int) -> list[int]:
        """Returns the campaigns that knew this account or mentioned it."""
        async with self._turn:
            in_libraries = await self._store.libraries.erase(account)
            found = await self._search(Scrubber(account))
            others = {campaign: server for campaign, server in found.items() if not self._store.serves(server)}
            for campaign in found.keys() - others.keys():
                await self._erase_in(campaign, account)
            if others:
                await self._delegate(others, account)
            if self._store.forgotten:  # even if nothing was found, since a backup may hold more
                await asyncio.to_thread(self._store.forgotten.note_erased, account)
            await self._store.wipe(compact=in_libraries or bool(found))
        return list(found)

    async def run_errands(self) -> None:
        async with self._store.database.reading() as connection:
            waiting = (await connection.execute(select(errands))).all()
        for errand in waiting:
            if not self._store.serves(errand.guild):
                continue
            if errand.account:
                await self._erase_in(errand.campaign, errand.account)
            else:  # the rows have been rewritten already, and only the cache is behind
                async with self.guard(errand.campaign):
                    pass
            await self._store.write({"errands done": [{"is_batch": errand.batch, "is_campaign": errand.campaign}]})

    async def _search(self, scrubber: Scrubber) -> dict[int, int]:
        """Each campaign's server. In short queries, so that none times out on a large database."""
        async with self._store.database.reading() as connection:
            servers = {row.id: row.guild for row in await connection.execute(select(campaigns))}
            ids, found = list(servers), set[int]()
            for start in range(0, len(ids), CAMPAIGNS_A_SEARCH):
                found |= await scrubber.campaigns_among(connection, ids[start : start + CAMPAIGNS_A_SEARCH])
        return {campaign: servers[campaign] for campaign in found}

    async def _erase_in(self, campaign: int, account: int) -> None:
        async with self.guard(campaign):
            known = select(people.c.id).where(people.c.campaign == campaign, people.c.account == account)
            async with self._store.database.reading() as connection:
                scrubber = Scrubber(account, await connection.scalar(known))
            for table in TYPED:
                last = None
                while True:
                    async with self._store.database.reading() as connection:
                        rows = await scrubber.rows_after(connection, table, campaign, last)
                    if not rows:
                        break
                    scrubbed = [scrubber.scrubbed(table, row) for row in rows]
                    shown = {(row.kind, row.id) for row in rows if table is records}
                    shown |= {(ENTRY, row.entry) for row in rows if table is facts}
                    redraws = redraw_values(campaign, shown)
                    await self._store.write({f"scrub {table.name}": scrubbed, "redraws": redraws})
                    last = rows[-1]
            await self._store.write({"erasures": [{"is_campaign": campaign, "is_account": account}]})

    async def _delegate(self, servers: dict[int, int], account: int) -> None:
        batch = secrets.randbits(62)
        rows = [{"batch": batch, "campaign": id, "guild": server, "account": account} for id, server in servers.items()]
        await self._store.write({"errands": rows})
        deadline = time.monotonic() + PATIENCE
        while (unanswered := await self._unanswered(batch)) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(POLL / 5)
        for campaign in unanswered:
            await self._erase_in(campaign, account)
        await self._store.write({"errands taken over": [{"is_batch": batch}]})

    async def _unanswered(self, batch: int) -> list[int]:
        async with self._store.database.reading() as connection:
            return list(await connection.scalars(select(errands.c.campaign).where(errands.c.batch == batch)))
