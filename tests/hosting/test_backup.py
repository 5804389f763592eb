import asyncio
import signal

from bot.storage.store import Store
from tests.hosting.host import damage, sql


async def test_a_backup_made_during_play_is_one_private_file_of_one_moment(host, bot):
    karma = 3
    backing_up = asyncio.create_task(host.run("backup", "friday.db", apart=True))
    while not backing_up.done():
        karma = await host.award(1) if karma < 90 else karma
        await host.gm("roll", dice="d20")
    assert backing_up.result().said(0, "Saved 1 campaign to friday.db")
    assert [name for name in host.files() if "friday" in name] == ["friday.db"]
    assert (host.folder / "friday.db").stat().st_mode & 0o077 == 0
    [(saved,)] = await sql("sqlite:///friday.db", "SELECT karma FROM objects")
    assert 3 <= saved <= karma


async def test_a_backup_holds_the_moves_that_a_crash_left_in_the_log(host, bot):
    await bot.stop(signal.SIGKILL)
    assert host.files()["tablekeeper.db-wal"]
    assert (await host.run("backup", "copy.db")).said(0)
    assert await sql("sqlite:///copy.db", "SELECT name, karma FROM objects") == [("Ada", 3)]


async def test_nothing_is_overwritten(host):
    async with Store(host.url):
        pass
    (host.folder / "notes.txt").write_text("Mine")
    (host.folder / "notes.txt.partial").write_text("Also mine")
    (host.folder / "link.db").symlink_to(host.file)
    before = host.files()
    assert (await host.run("backup", "notes.txt")).said(1, "already exists")
    assert (await host.run("backup", "link.db")).said(1, "live database")
    assert (await host.run("backup", "tablekeeper.db-wal")).said(1, "live database")
    assert (await host.run("backup", "nowhere/copy.db")).said(1, "No backup was made", "nowhere")
    assert host.files() == before


async def test_a_missing_or_damaged_database_gives_no_backup(host):
    assert (await host.run("backup", "copy.db")).said(1, "There is no database at")
    assert host.files() == {}
    async with Store(host.url):
        pass
    damage(host.file)
    before = set(host.folder.iterdir())
    assert (await host.run("backup", "copy.db")).said(1, "No backup was made", "docs/hosting.md")
    assert set(host.folder.iterdir()) == before


async def test_postgresql_is_left_to_pg_dump(host, postgres_url):
    assert (await host.run("backup", "copy.db", DATABASE_URL=postgres_url)).said(1, "pg_dump")
    assert host.files() == {}
