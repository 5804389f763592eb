from sqlalchemy import event

from bot.storage.rows import record_values
from bot.storage.store import Store
from core.games.gbb import GbbTerms
from core.rolls.records import Stakes
from core.tasks.records import Task
from core.tasks.waiting import Shares
from tests.store.test_erasing import with_campaigns


async def test_a_tasks_shares_are_found_without_reading_other_tasks(sqlite_url):
    batches = {1: 1, -1: 1, -2: None, 2: 2, -3: 2, -4: 1}
    tasks = [Task(id=id, object=1, stakes=Stakes(), terms=GbbTerms(), batch=batch) for id, batch in batches.items()]
    asked = []
    async with Store(sqlite_url) as store:
        await with_campaigns(store, 7)
        await store.write({"records": [record_values(7, task) for task in tasks]})
        event.listen(store.database.engine.sync_engine, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        assert {share.id for share in await store.answer(7, Shares(1))} == {1, -1, -4}
        query, values = asked[-1]
        async with store.database.reading() as connection:
            plan = " ".join(row[-1] for row in await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values))
    assert "records_by_batch" in plan and "kind=? AND id=?" in plan
