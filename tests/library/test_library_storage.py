"""A library under several processes, erasure, restores, copying and the doctor."""

import asyncio
import json
from pathlib import Path

from bot.hosting.backups import back_up_now
from bot.hosting.copying import copy_database
from bot.storage.store import Store
from core.library.finding import Contents
from core.library.items import packed
from core.library.keeping import Change
from tests.hosting.conftest import empty_folder, host  # noqa: F401
from tests.hosting.host import sql
from tests.hosting.test_restore import restore
from tests.library.shelves import creatures, kept, stock

KIM, LEE = 412345678901234567, 512345678901234567


async def test_of_two_changes_from_one_reading_only_one_is_stored_and_no_interaction_twice(database_url):
    async with Store(database_url) as store:
        read = await store.answer(0, Contents(KIM))
        changes = [Change(read, [packed(item)]) for item in creatures(2)]
        stored = await asyncio.gather(*(store.libraries.commit(each, id) for id, each in enumerate(changes)))
        assert stored == [True, False] and list(await kept(store, KIM)) == ["Rat 1"]
        again = changes[1]._replace(library=await store.answer(0, Contents(KIM)))
        assert not await store.libraries.commit(again, 0) and await store.libraries.commit(again, 1)


async def test_erasure_takes_a_library_and_mentions_in_others_and_outlasts_a_restore(host):  # noqa: F811
    async with Store(host.url) as store:
        await stock(store, KIM, creatures(2, "Secret"))
        await stock(store, LEE, creatures(1, f"<@{KIM}>", notes=f"Owes <@{KIM}> and <@{KIM + 1}>"))
    back_up_now(host.url, Path("friday.db"))
    async with Store(host.url) as store:
        await store.erase(KIM)
    for _ in range(2):
        data = host.file.read_bytes()
        assert not any(each in data for each in (b"Secret", str(KIM).encode(), KIM.to_bytes(8, "big")))
        [(account, name, item)] = await sql(host.url, "SELECT account, name, data FROM library_items")
        assert account == LEE and name == json.loads(item)["piece"]["name"] and str(KIM + 1) in item
        await restore("friday.db")


async def test_the_doctor_counts_damaged_items(host, database_url):  # noqa: F811
    async with Store(database_url) as store:
        await stock(store, KIM, creatures(3))
    assert (await host.run("doctor", DATABASE_URL=database_url)).said(0)
    await sql(database_url, "UPDATE library_items SET data = '{' WHERE name <> 'Rat 1'")
    assert (await host.run("doctor", DATABASE_URL=database_url)).said(1, "libraries can't be read (2)")


async def test_libraries_are_copied_to_postgres(sqlite_url, postgres_url):
    async with Store(sqlite_url) as store:
        await stock(store, KIM, creatures(3, "Räuber 🐀"))
        before = await kept(store, KIM)
    await copy_database(sqlite_url, postgres_url)
    async with Store(postgres_url) as store:
        assert await kept(store, KIM) == before
        await stock(store, KIM, creatures(1))
