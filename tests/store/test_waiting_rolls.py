from itertools import product

from sqlalchemy import event

from bot.storage.rows import record_values
from bot.storage.store import Store
from core.games.gbb import GbbTerms
from core.rolls.records import Roll
from core.rolls.unfinished import Pile, RollsOf, Unfinished
from tests.core.past import Past
from tests.core.rolling import roll_own
from tests.core.tabletop import SeededDice, Tabletop
from tests.store.test_erasing import with_campaigns

PILES = tuple(Pile(shelf, theirs) for shelf in ("stalled", "optional") for theirs in (True, False))


def every_sort_of_roll():
    """Objects and people share the numbers 1 and 2, and must not be taken for each other."""
    top = Tabletop(SeededDice(1), {}, "gbb")
    roll_own(top, GbbTerms())
    [roll], past = top.past.latest(Roll), Past()
    sorts = product((None, 1, 2), (1, 2), (None, "stalled", "optional"), (True, False))
    for id, (object, person, waiting, asks) in enumerate(sorts, 1):
        who = {"object": object, "person": person, "asking": object if waiting and asks else None}
        past.records[Roll, id] = roll.but(id=id, version=id * 7 % 10, waiting=waiting, **who)
    return past


async def test_waiting_rolls_are_picked_by_the_index_alone(database_url):
    past, asked = every_sort_of_roll(), []
    questions = [RollsOf(object, since) for object, since in product((1, 2), (0, 4, 5))]
    for objects, person, count in product(((), (1,), (1, 2)), (None, 1, 2), (2, 50)):
        questions.append(Unfinished(PILES, frozenset(objects), person, count))
    async with Store(database_url) as store:
        await with_campaigns(store, 7)
        await store.write({"records": [record_values(7, roll) for roll in past.records.values()]})
        event.listen(store.database.engine.sync_engine, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        for question in questions:
            found, expected = await store.answer(7, question), past.answer(question)
            assert expected and [roll.id for roll in found] == [roll.id for roll in expected], question
        if store.database.file:
            query, values = asked[-1]
            async with store.database.reading() as connection:
                plan = [row[-1] for row in await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values)]
            assert sum("COVERING INDEX records_by_shelf" in step for step in plan) == len(PILES)
