import asyncio
from types import SimpleNamespace

import pytest

from bot.jobs import queue as jobs
from bot.storage.keeper import Keeper
from bot.storage.store import Store
from core.basics.refusal import Refusal


async def test_a_server_gets_one_place_and_a_job_with_none_gives_up(sqlite_url, monkeypatch):
    monkeypatch.setattr(jobs, "LONGEST_WAIT", 0.01)
    keeper, queue = Keeper(Store(sqlite_url)), jobs.Queue(2)

    def job(guild):
        return queue.job(SimpleNamespace(keeper=keeper, visit=SimpleNamespace(guild=guild), responder=None), "Working…")

    async def refused(guild):
        with pytest.raises(Refusal, match="busy"):
            async with job(guild):
                await asyncio.sleep(0)

    async with job(1):
        await refused(1)
        async with job(2):
            await refused(3)
        async with job(3) as third:
            assert third.folder.is_dir()
    assert not third.folder.exists()
