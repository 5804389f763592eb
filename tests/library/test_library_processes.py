"""One person, served by two processes at once, or by one after another."""

import asyncio

from bot.storage.store import Store
from core.basics import limits
from tests.library.shelves import creatures, stock
from tests.wire.conftest import host, table  # noqa: F401
from tests.wire.harness import Seat
from tests.wire.test_postgres import table_on

NAMES = "SELECT name FROM library_items WHERE kind = 'character' ORDER BY name"


async def test_two_processes_keep_the_limit_and_see_each_others_changes(host, postgres_url):  # noqa: F811
    discord = host.discord
    tables = [table_on(shard, discord) for shard in (0, 1)]
    mira = tables[0].mira.member
    seats = [tables[0].mira, Seat(tables[1].guild.member("Mira", same_user_as=mira), tables[1].channel)]
    async with Store(postgres_url) as store:
        await stock(store, int(mira.id), creatures(limits.LIBRARY_ITEMS - 5))
    host.env |= {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    await asyncio.gather(host.start(SHARD_IDS="0"), host.start(SHARD_IDS="1"))
    sheets = []
    for side, (each, seat) in enumerate(zip(tables, seats, strict=True)):
        await each.gm("campaign start", name="Saltmarsh")
        for number in range(6):
            await seat("object create", name=f"Hero {side}{number}")
            sheets.append((seat, await seat("object show", object=f"Hero {side}{number}")))

    replies = await asyncio.gather(*(seat.click(sheet, "Keep in library") for seat, sheet in sheets))
    await discord.settle(0.3)
    won = [reply for reply in replies if "is in your library" in reply.text]
    assert len(won) == 5 and sum("at most 200 items" in reply.text for reply in replies) == 7
    (name,), *others = await host.sql(NAMES)
    assert len(others) == 4

    pages = [await seat("library", item=name) for seat in seats]
    await seats[0].click(await seats[0].click(pages[0], "Remove"), "Remove")
    assert "no longer in your library" in (await seats[1].click(pages[1], "Bring into play")).text
    assert await host.sql(NAMES) == others


async def test_a_delivery_that_is_repeated_after_a_restart_brings_nothing_back(host, table):  # noqa: F811
    mira, discord = table.mira, host.discord
    keeping = await mira.click(await mira("object show"), "Keep in library")
    assert await host.sql(NAMES) == [("Ada",)]
    await mira.click(await mira.click(await mira("library", item="Ada"), "Remove"), "Remove")
    await host.kill_and_restart()
    discord.deliver(keeping)
    await mira("library")
    await discord.settle(0.3)
    assert await host.sql(NAMES) == [] and await host.one("SELECT count(*) FROM library_changes") == 2
