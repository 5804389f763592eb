import pytest
from sqlalchemy import make_url

from bot.hosting.copying import BATCH, COPIED
from bot.storage.store import Store
from tests.conftest import run_on_postgres
from tests.hosting.host import sql

TABLES = [table.name for table in COPIED]
# More than one batch, with text keys that a language would sort differently from their bytes.
MANY_RECORDS = f"""
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {2 * BATCH + 1})
INSERT INTO records (campaign, kind, id, version, data)
SELECT 7, substr('aB_Z', i % 4 + 1, 1), i, 1, '"' || i || '"' FROM n
"""


async def contents(url):
    """SQLite's booleans are 0 and 1, which equal Python's."""
    return {name: set(map(tuple, await sql(url, f"SELECT * FROM {name}"))) for name in TABLES}


@pytest.fixture
async def source(host):
    async with Store(host.url):
        pass
    await sql(host.url, "INSERT INTO campaigns (id, guild, whole) VALUES (7, 1, true)", MANY_RECORDS)
    return await contents(host.url)


@pytest.fixture
async def target(postgres_url):
    """With the tables, and no rows."""
    async with Store(postgres_url):
        return postgres_url


async def test_a_database_that_cannot_hold_every_name_is_refused(host, source, postgres_url):
    name = make_url(postgres_url).database
    await run_on_postgres(f"DROP DATABASE {name}")
    await run_on_postgres(f"CREATE DATABASE {name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
    assert (await host.run("copy-db", postgres_url)).said(1, "UTF8")
    assert (await host.run("doctor", DATABASE_URL=postgres_url)).said(1, "UTF8")


async def test_a_campaign_moves_to_postgresql_and_is_played_on(host, postgres_url, bot):
    assert (await host.run("copy-db", postgres_url)).said(1, "already using", "Stop it first")
    assert await sql(postgres_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
    await bot.stop()
    before = await contents(host.url)
    assert all(before[name] for name in ("campaigns", "seeds", "objects", "damage_notes", "records", "facts"))

    rows = sum(map(len, before.values()))
    assert (await host.run("copy-db", postgres_url, apart=True)).said(0, *TABLES, f"Copied {rows} rows", "DATABASE_URL")
    assert await contents(postgres_url) == before

    await host.start(DATABASE_URL=postgres_url)
    assert await host.award(1) == 4
    assert "Roll 2" in await host.gm("gbb", object="Ada")
    assert await contents(host.url) == before


async def test_a_second_copy_is_refused(host, source, target):
    await sql(target, 'ALTER TABLE records ALTER kind TYPE text COLLATE "en-x-icu"')
    assert (await host.run("copy-db", target)).said(0)
    assert (await host.run("copy-db", target)).said(1, "already has data")
    assert await contents(target) == source


async def test_another_programs_database_is_left_alone(host, source, postgres_url):
    await sql(postgres_url, "CREATE TABLE invoices AS SELECT 1 AS id")
    assert (await host.run("copy-db", postgres_url)).said(1, "already has data, in invoices")
    assert await sql(postgres_url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [("invoices",)]


async def test_a_database_that_a_bot_serves_is_refused(host, source, target):
    async with Store(target):
        assert (await host.run("copy-db", target)).said(1, "Another Tablekeeper")
    assert not any((await contents(target)).values())


@pytest.mark.parametrize(
    ("mischief", "words"),
    [
        ("NEW.data = 'changed'", "The copy of records differs"),
        ("RETURN NULL", "The copy of records differs"),
        ("RAISE 'no space left'", "The copy failed and was undone"),
    ],
)
async def test_one_bad_row_undoes_the_whole_copy(host, source, target, mischief, words):
    await sql(
        target,
        f"CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {mischief}; RETURN NEW; END $$",
        "CREATE TRIGGER meddle BEFORE INSERT ON records FOR EACH ROW "
        f"WHEN (NEW.id = {2 * BATCH}) EXECUTE FUNCTION meddle()",
    )
    assert (await host.run("copy-db", target)).said(1, words)
    assert not any((await contents(target)).values())
    assert await contents(host.url) == source


async def test_a_password_is_never_printed(host, source, postgres_url):
    url = make_url(postgres_url).set(password="swordfish")
    for wrong in (url.set(username="nobody_here"), url.set(drivername="mysql")):
        ran = await host.run("copy-db", wrong.render_as_string(hide_password=False))
        assert ran.said(1, "URL") and "swordfish" not in ran.output


async def test_it_needs_a_sqlite_file_to_copy_from(host, postgres_url):
    assert (await host.run("copy-db", postgres_url)).said(1, "There is no database at")
    assert (await host.run("copy-db", postgres_url, DATABASE_URL=postgres_url)).said(1, "on PostgreSQL already")
    assert host.files() == {}
