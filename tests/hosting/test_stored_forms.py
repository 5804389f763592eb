"""The command line, on databases in an older form, in a newer one, and with a bad row."""

import shutil

from bot.storage.store import Store
from core.engine.upgrades import FORM
from tests.hosting.host import sql
from tests.store.test_upgrading import RELEASED


async def test_doctor_names_the_campaign_with_a_bad_row_and_it_can_be_deleted(host):
    shutil.copy(RELEASED, host.file)
    ((id,),) = await sql(host.url, """SELECT max(campaign) FROM records WHERE data LIKE '%"Everything"%' """)
    await sql(host.url, f"UPDATE objects SET data = '[' WHERE campaign = {id} AND id = 1")
    before, ran = host.files(), await host.run("doctor")
    assert ran.said(1, "older Tablekeeper", f"Campaign {id} (Everything)") and ran.output.count("FAULT") == 1
    assert host.files() == before
    async with Store(host.url):
        pass
    assert (await host.run("delete-campaign", str(id), "--yes")).said(0, "Deleted")
    assert (await host.run("doctor")).said(0)


async def test_an_older_backup_is_upgraded_as_it_is_restored_and_a_newer_one_is_refused(host):
    shutil.copy(RELEASED, host.folder / "old.db")
    assert (await host.run("restore", "old.db", "--yes")).said(0, "Restored")
    assert await sql(host.url, "SELECT version FROM stored_form") == [(FORM,)]
    newer = shutil.copy(host.file, host.folder / "newer.db")
    await sql(f"sqlite:///{newer}", f"UPDATE stored_form SET version = {FORM + 1}")
    before = host.files()
    assert (await host.run("restore", "newer.db", "--yes")).said(1, "Nothing was restored", "newer Tablekeeper")
    assert host.files() == before


async def test_an_older_database_is_copied_to_postgresql_in_the_latest_form(host, postgres_url):
    shutil.copy(RELEASED, host.file)
    assert (await host.run("copy-db", postgres_url)).said(0, "each matches")
    assert await sql(postgres_url, "SELECT version FROM stored_form") == [(FORM,)]
    assert (await host.run("doctor", DATABASE_URL=postgres_url)).said(0, "PostgreSQL, with")
    await sql(postgres_url, f"UPDATE stored_form SET version = {FORM + 1}")
    assert (await host.run("doctor", DATABASE_URL=postgres_url)).said(1, "newer Tablekeeper")
