import json
from random import Random

from sqlalchemy import Text

from bot.storage.scrubbing import TYPED
from bot.storage.store import Store
from bot.storage.tables import metadata
from tests.hosting.host import sql

ACCOUNT = 12345678901234567  # as short as an id gets


def record(campaign, id, data):
    place = {"campaign": campaign, "kind": "task", "id": id, "version": 1, "shelf": None, "asking": None}
    return place | {"batch": None, "withheld": None, "data": json.dumps(data)}


async def with_campaigns(store, *ids):
    await store.write({"campaigns": [{"id": id, "guild": 1, "whole": True, "imported": 0} for id in ids]})


def test_erasure_knows_every_column_of_text():
    ours = {
        "cards.drawing",
        "cards.kind",
        "redraws.kind",
        "reminded.wait",
        "objects.state",
        "records.kind",
        "records.shelf",
        "ledger.dice",
        "library_items.kind",
    }
    typed = {f"{table.name}.{name}" for table, names in TYPED.items() for name in names}
    columns = [column for table in metadata.sorted_tables for column in table.c if isinstance(column.type, Text)]
    assert set(map(str, columns)) == ours | typed | {"library_items.name", "library_items.data"}


async def test_only_mentions_change_in_however_many_rows_and_no_text_grows(database_url):
    data = {"text": f'"{ACCOUNT}"\\', "longer": f"{ACCOUNT}9", "amount": ACCOUNT}
    async with Store(database_url) as store:
        await with_campaigns(store, *range(1, 61))
        await store.write({"records": [record(60, id, data) for id in range(-60, 60)]})
        assert await store.erase(ACCOUNT) == [60]
    ((stored,),) = await sql(database_url, "SELECT DISTINCT data FROM records")
    text = json.loads(stored)["text"]
    assert text.startswith('"former player') and len(text) <= len(data["text"])
    assert json.loads(stored) == data | {"text": text}


async def test_no_copy_is_left_where_rows_have_moved(sqlite_url):
    """Rows that grow and shrink move between pages, and SQLite doesn't zero the places that they leave."""
    random = Random(1)
    rows = [
        record(random.randint(1, 5), random.randint(0, count), "x" * random.randrange(300) + str(ACCOUNT))
        for count in range(3000)
    ]
    async with Store(sqlite_url) as store:
        await with_campaigns(store, 1, 2, 3, 4, 5)
        await store.write({"records": rows})
        await store.erase(ACCOUNT)
    assert str(ACCOUNT).encode() not in store.database.file.read_bytes()
