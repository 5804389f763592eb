import gc
import tracemalloc

import pytest

from bot.storage.cache import Cache, Cached, weight_of
from core.basics import limits
from core.basics.dice import Seeds
from core.engine.table import Table
from core.objects.records import Object
from tests.play.harness import playing


def cached(id, weight):
    return Cached(Table(id), Seeds.fresh(), weight)


def filled(id, lines, letter, length):
    """An object with so many of each kind of line."""
    texts = [f"{id} {line} ".ljust(length, letter) for line in range(lines)]
    fields = {
        "descriptions": [text[:40] for text in texts],
        "stats": [{"name": text[: limits.NAME], "value": 1000, "magnificent": text} for text in texts],
        "damage": [{"text": text} for text in texts],
        "barred": texts,
    }
    return Object(id=id, name=f"Object {id}", **fields)


def test_the_least_recently_played_tables_make_room():
    cache = Cache(100)
    for id in (1, 2, 3):
        cache.keep(cached(id, 30))
    cache.use(1)
    cache.keep(cached(4, 45))
    assert (list(cache), cache.weight) == ([1, 4], 75)


def test_a_giant_table_pushes_out_only_another_giant():
    cache = Cache(100)
    for id, weight in ((1, 40), (2, 40), (3, 500), (4, 500)):
        cache.keep(cached(id, weight))
    assert list(cache) == [1, 2, 4]
    cache.keep(cached(4, 10))
    assert (len(cache), cache.weight) == (3, 90)


@pytest.mark.parametrize(
    ("lines", "letter", "length"), [(0, "x", 0), (5, "x", 8), (100, "x", 200), (100, "й", 200), (100, "🐉", 200)]
)
async def test_the_weight_follows_real_memory(lines, letter, length):
    stored = [filled(id, lines, letter, length).model_dump_json().encode() for id in range(1, 21)]
    Object.model_validate_json(stored[0])
    gc.collect()
    tracemalloc.start()
    try:
        table = Table(1, {Object: dict(enumerate(map(Object.model_validate_json, stored), 1))})
        weight = await weight_of(table)
        real, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 0.75 < weight / real < 1.5


async def test_the_weight_kept_move_by_move_is_that_of_the_table(sqlite_url):
    async with playing(sqlite_url) as game:
        await game.gm("campaign start", name="Saltmarsh")
        for person, name in ((game.mira, "Ada"), (game.jonas, "Bram")):
            await person("object create", name=name)
            await person("damage add", note="Ушиб")
            await person("gbb")
        await game.mira.click(await game.gm("task gbb", what="Climb"), "Roll")
        await game.gm("undo")
        await game.gm("object kill", object="Bram")
        (kept,) = game.keeper._cache.values()
        assert kept.weight == game.keeper._cache.weight == await weight_of(kept.table)
