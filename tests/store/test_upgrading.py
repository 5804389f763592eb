"""The stored form has a version of its own, and one bad row harms only its own campaign."""

import json
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from bot.storage import schema, upgrading
from bot.storage.store import Store
from bot.trouble import Trouble
from core.basics.refusal import Refusal
from core.engine import upgrades
from core.objects.records import Object
from tests.hosting.host import sql
from tests.store.test_schema import dump, start

RELEASED = Path(__file__).parents[1] / "releases" / "1.0.0" / "everything.db"
NEXT = upgrades.FORM + 1


@pytest.fixture
def released(tmp_path):
    return f"sqlite:///{shutil.copy(RELEASED, tmp_path / 'tablekeeper.db')}"


@pytest.fixture
def next_form(monkeypatch):
    """Installs a later version that has a new form and no migration. Returns `upgrade`, for its steps."""

    def install():
        for module in (upgrades, upgrading, schema):
            monkeypatch.setattr(module, "FORM", NEXT)
        monkeypatch.setattr(upgrades, "_STEPS", defaultdict(list, upgrades._STEPS))
        return upgrades.upgrade

    return install


async def test_a_new_form_is_copied_for_and_upgraded_with_no_migration(released, next_form, tmp_path):
    await start(released)
    before, seen = dump(tmp_path / "tablekeeper.db"), []

    @next_form()(to=NEXT, record="object")
    def rewrite(obj):
        seen.append(obj.keys() == Object.model_fields.keys())
        obj |= {"name": f"Ö{obj['name']}", "karma": obj["karma"] + 100}
        obj["damage"] = [note | {"text": note["text"].upper()} for note in obj["damage"]]

    await start(released)
    await start(released)
    assert seen and all(seen)
    assert await sql(released, "SELECT version FROM stored_form") == [(NEXT,)]
    assert await sql(released, "SELECT DISTINCT substr(folded_name, 1, 2) = 'öö', karma / 100 FROM objects") == [(0, 1)]
    assert ("TIED UP",) in await sql(released, "SELECT text FROM damage_notes")
    assert await sql(released, "SELECT 1 FROM objects WHERE folded_name = 'öada'")
    assert await sql(released, """SELECT 1 FROM ledger WHERE befores LIKE '%"ÖAda"%'""")
    assert dump(tmp_path / f"tablekeeper.db.before-form-{NEXT}") == before
    assert dump(tmp_path / f"tablekeeper.db.before-{schema.latest().revision}") == dump(
        shutil.copy(RELEASED, tmp_path / "old")
    )


async def test_a_newer_form_is_refused_untouched(database_url, tmp_path):
    await start(database_url)
    await sql(database_url, f"UPDATE stored_form SET version = {NEXT}", "INSERT INTO campaigns VALUES (7, 1, false, 0)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(Trouble, match="newer Tablekeeper"):
        await start(database_url)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert await sql(database_url, "SELECT id, version FROM campaigns, stored_form") == [(7, NEXT)]


async def test_postgresql_is_not_upgraded_under_a_running_bot(postgres_url, next_form):
    async with Store(postgres_url, 2, [0]):
        next_form()
        with pytest.raises(Trouble, match="older Tablekeeper is using"):
            async with Store(postgres_url, 2, [1]):
                pass
    assert await sql(postgres_url, "SELECT version FROM stored_form") == [(NEXT - 1,)]
    await start(postgres_url)
    assert await sql(postgres_url, "SELECT version FROM stored_form") == [(NEXT,)]


async def test_a_released_database_has_no_unreadable_row_before_or_after(released, caplog):
    async with Store(released) as store, store.database.reading() as connection:
        assert not await connection.run_sync(upgrading.unreadable_rows, upgrades.FORM, lambda _: None)
    assert "can't be read" not in caplog.text


@pytest.mark.parametrize("junk", ["{", "[]", "null", json.dumps({"kind": [], "facts": 3, "stats": 3})])
async def test_bad_rows_stay_as_they_are_and_every_other_campaign_is_upgraded(released, junk, caplog):
    bad, *others = [id for (id,) in await sql(released, "SELECT id FROM campaigns ORDER BY id")]
    columns = {"records": "data", "objects": "data", "facts": "data"}
    spoil = [f"UPDATE {table} SET {column} = '{junk}' WHERE campaign = {bad}" for table, column in columns.items()]
    await sql(
        released,
        *(each.replace(":", r"\:") for each in spoil),
        f"UPDATE ledger SET befores = '[1]' WHERE campaign = {bad}",
    )
    async with Store(released) as store:
        with pytest.raises(Refusal, match="doctor"):
            await store.load(bad)
        async with store.database.reading() as connection:
            unreadable = await connection.run_sync(upgrading.unreadable_rows, upgrades.FORM, lambda _: None)
        assert list(unreadable) == [bad] and await store.load(others[0])
    assert f"Campaign {bad} has rows" in caplog.text
    assert await sql(released, f"SELECT DISTINCT data FROM facts WHERE campaign = {bad}") == [(junk,)]
