import asyncio

from bot.storage.store import Store
from tests.hosting.host import sql


async def test_the_next_start_finishes_a_deletion_that_was_cut_short(database_url):
    async with Store(database_url):
        pass
    people = ", ".join(f"({campaign}, {id}, {id})" for campaign in (7, 8) for id in range(1, 1201))
    await sql(database_url, "INSERT INTO campaigns (id, guild, whole) VALUES (7, 1, false), (8, 1, true)")
    await sql(database_url, f"INSERT INTO people VALUES {people}")
    async with Store(database_url), asyncio.timeout(30):
        while await sql(database_url, "SELECT id FROM campaigns") != [(8,)]:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    assert await sql(database_url, "SELECT campaign, count(*) FROM people GROUP BY campaign") == [(8, 1200)]
