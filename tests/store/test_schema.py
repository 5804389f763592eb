import shutil
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, inspect, make_url

from bot.storage import schema
from bot.storage.store import Store
from bot.storage.tables import metadata
from bot.trouble import Trouble
from tests.hosting.host import sql

LATEST = schema.revisions()[-1]
NEXT = f"{int(LATEST) + 1:04}"
NEXT_REVISION = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{NEXT}", "{LATEST}"

def upgrade():
    op.create_table("maps", sa.Column("id", sa.Integer))
    op.execute("UPDATE campaigns SET guild = 2")
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Installs a later version, with one more revision."""

    def install(last_step="SELECT 1"):
        folder = shutil.copytree(files("migrations"), tmp_path / "migrations", dirs_exist_ok=True)
        (folder / "versions" / f"{NEXT}_maps.py").write_text(f"{NEXT_REVISION}    op.execute({last_step!r})\n")
        monkeypatch.setattr(schema, "files", lambda _: folder)

    return install


async def start(url):
    async with Store(url):
        pass


async def with_a_campaign(url):
    await start(url)
    await sql(url, "INSERT INTO campaigns (id, guild, whole) VALUES (7, 1, true)")


async def state(url):
    return await sql(url, "SELECT version_num, guild FROM alembic_version, campaigns")


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def layout(connection):
    """What Alembic's comparison overlooks: primary keys, checks, the conditions of indexes and table options."""
    found = inspect(connection)
    return {
        name: (
            found.get_pk_constraint(name)["constrained_columns"],
            found.get_check_constraints(name),
            [
                (index["name"], *map(str, index.get("dialect_options", {}).values()))
                for index in found.get_indexes(name)
            ],
            found.get_table_options(name),
        )
        for name in metadata.tables
    }


def partial_everywhere():
    """The code names only SQLite's condition for a partial index."""
    copy = MetaData()
    for table in metadata.sorted_tables:
        for index in table.to_metadata(copy).indexes:
            index.dialect_options["postgresql"]["where"] = index.dialect_options["sqlite"]["where"]
    return copy


async def test_the_migrations_give_exactly_the_tables_that_the_code_expects(database_url):
    async with Store(database_url) as store, store.database.engine.begin() as connection:
        assert (
            await connection.run_sync(lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)) == []
        )
        migrated = await connection.run_sync(layout)
        await connection.run_sync(metadata.drop_all)
        await connection.run_sync(partial_everywhere().create_all)
        assert migrated == await connection.run_sync(layout)


def test_the_file_names_give_alembics_own_chain():
    chain = ScriptDirectory(str(files("migrations"))).walk_revisions()
    assert [script.revision for script in chain][::-1] == schema.revisions()


async def test_an_older_database_is_upgraded(database_url, release):
    await with_a_campaign(database_url)
    release()
    await start(database_url)
    assert await state(database_url) == [(NEXT, 2)]


async def test_a_sqlite_file_is_backed_up_before_it_is_migrated_and_only_then(sqlite_url, release, tmp_path):
    await with_a_campaign(sqlite_url)
    await start(sqlite_url)
    assert not list(tmp_path.glob("*before*"))
    before = dump(make_url(sqlite_url).database)
    release()
    await start(sqlite_url)
    await start(sqlite_url)
    assert dump(tmp_path / f"tablekeeper.db.before-{NEXT}") == before != dump(make_url(sqlite_url).database)


async def test_a_failed_migration_leaves_the_database_whole_and_can_be_tried_again(database_url, release):
    await with_a_campaign(database_url)
    release("SELECT * FROM no_such_table")
    with pytest.raises(Trouble, match="no_such_table"):
        await start(database_url)
    assert await state(database_url) == [(LATEST, 1)]
    release()
    await start(database_url)  # which would fail if the first try had left its table behind
    assert await state(database_url) == [(NEXT, 2)]


async def test_a_database_from_a_newer_version_is_refused_untouched(database_url, tmp_path):
    await with_a_campaign(database_url)
    # This version would purge the campaign, if it got that far.
    await sql(database_url, f"UPDATE alembic_version SET version_num = '{NEXT}'", "UPDATE campaigns SET whole = false")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(Trouble, match="newer Tablekeeper"):
        await start(database_url)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert await state(database_url) == [(NEXT, 1)]


async def test_sqlite_flushes_all_the_way_to_the_disk(sqlite_url):
    assert await sql(sqlite_url, "PRAGMA fullfsync") == [(1,)] and await sql(sqlite_url, "PRAGMA synchronous") == [(2,)]
