from bot.storage.posted import redraw_values
from bot.storage.store import Store
from bot.storage.tables import campaigns


async def test_a_row_that_arrives_late_does_not_keep_a_deleted_campaign(database_url, monkeypatch):
    async with Store(database_url) as store:
        await store.write({"campaigns": [{"id": 7, "guild": 1, "whole": False, "imported": 0}]})
        write = store.write

        async def after_a_straggler(writes):
            await write({"redraws": redraw_values(7, [("roll", 1)])})
            await write(writes)

        monkeypatch.setattr(store, "write", after_a_straggler)
        assert await store.purge(7)
        monkeypatch.undo()
        async with store.database.reading() as connection:
            assert not (await connection.execute(campaigns.select())).all()
