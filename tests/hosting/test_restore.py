import asyncio
import itertools
import os
import shutil
import signal
import time
from pathlib import Path

import pytest

from bot.campaign.listings import day
from bot.hosting import restoring
from bot.hosting.backups import back_up_now
from bot.servers.retention import KEPT
from bot.settings import read_settings
from bot.storage import schema
from bot.storage.forgotten import Forgotten, fingerprint
from bot.storage.store import Store
from bot.trouble import Trouble
from tests.hosting.host import damage, sql

RELEASED = Path(__file__).parents[1] / "releases" / "1.0.0" / "tablekeeper.db"
KIM = 412345678901234567
KARMA = "SELECT karma FROM objects WHERE name = 'Ada'"


def restore(name):
    return asyncio.to_thread(restoring.restore, read_settings(), Path(name), True)


def set_aside(host):
    (found,) = host.folder.glob("tablekeeper.db.set-aside-*[0-9]")
    return found


@pytest.fixture
async def stopped(host):
    """Ada has 7 karma in friday.db, and 9 in the database."""
    shutil.copy(RELEASED, host.file)
    async with Store(host.url):
        await sql(host.url, "UPDATE objects SET karma = 7")
    back_up_now(host.url, Path("friday.db"))
    await sql(host.url, "UPDATE objects SET karma = 9")


async def test_a_restore_after_a_kill(host, bot):
    kept = await host.slash("task gbb", what="Swim", object="Ada")
    await asyncio.sleep(1)  # a backup's time is kept in whole seconds
    assert (await host.run("backup", "friday.db")).said(0)
    lost = await host.slash("task gbb", what="Climb", object="Ada")
    await host.award(5)
    await host.slash("fair reveal")
    await host.discord.settle()
    known = {seed for row in await sql(host.url, "SELECT seed, secret FROM seeds") for seed in row}
    assert len(known) == 4
    assert (await host.run("restore", "friday.db", "--yes")).said(1, "Stop it first")
    await bot.stop(signal.SIGKILL)
    assert host.files()["tablekeeper.db-wal"]

    assert (await host.run("restore", "friday.db", "--yes", apart=True)).said(0, "1 campaign", "set-aside")
    assert host.file.stat().st_mode & 0o077 == 0
    assert await sql(f"sqlite:///{set_aside(host)}", KARMA) == [(8,)]
    [newest] = await sql(host.url, "SELECT seed, secret FROM seeds ORDER BY since DESC LIMIT 1")
    assert len(set(newest) - known) == 2

    await host.start()
    assert await host.award(1) == 4
    new = await host.slash("task gbb", what="Hide", object="Ada")
    assert "out of date" in (await host.click(lost, "Roll")).text
    assert await sql(host.url, "SELECT count(*) FROM records WHERE kind = 'roll'") == [(1,)]
    assert "Swim" in (await host.click(kept, "Roll")).text and "Hide" in (await host.click(new, "Roll")).text
    assert "restored a backup" in (await host.slash("history")).text


async def test_it_lists_the_backups_and_asks_before_it_restores_one(host, stopped):
    assert (await host.run("restore")).said(0, "tablekeeper.db.before-")
    Path("backups").mkdir()
    shutil.move("friday.db", "backups")
    Path("backups/broken.db").write_text("Not a database at all. " * 20)
    assert (await host.run("restore")).said(0, "1 campaign", "backups/friday.db", "unreadable")
    assert (await host.run("restore", "friday.db", typing="n\n")).said(1, "dropping every later move")
    assert await sql(host.url, KARMA) == [(9,)]
    assert (await host.run("restore", "friday.db", typing="y\n")).said(0)
    assert await sql(host.url, KARMA) == [(7,)]


async def test_a_restore_does_not_count_as_play(host, stopped):
    await sql("sqlite:///friday.db", "UPDATE facts SET at = 86400")
    await restore("friday.db")
    assert (await host.run("campaigns")).said(0, "last played 1970-01-02")


async def test_a_restore_can_be_taken_back(host, stopped):
    await restore("friday.db")
    await restore(set_aside(host))
    assert await sql(host.url, KARMA) == [(9,)]


@pytest.mark.parametrize("mishap", [damage, Path.unlink, lambda file: file.write_text("Notes. " * 99)])
async def test_it_needs_nothing_from_the_present_database(host, stopped, mishap):
    mishap(host.file)
    await restore("friday.db")
    async with Store(host.url):
        assert await sql(host.url, KARMA) == [(7,)]


async def test_a_backup_from_an_older_version_is_upgraded_and_left_as_it_was(host):
    shutil.copy(RELEASED, "old.db")
    await restore("old.db")
    assert host.files().keys() <= {"old.db", "tablekeeper.db", "tablekeeper.db.lock"}
    assert host.files()["old.db"] == RELEASED.read_bytes()
    assert await sql(host.url, "SELECT version_num FROM alembic_version") == [(schema.revisions()[-1],)]
    assert await sql(host.url, KARMA) == await sql("sqlite:///old.db", KARMA)


async def test_after_sudo_the_database_still_belongs_to_the_bots_user(host, stopped):
    if os.geteuid():
        pytest.skip("Only root can give a file away")
    os.chown(host.file, 10001, 10001)
    await restore("friday.db")
    assert host.file.stat().st_uid == 10001


async def test_whoever_was_erased_stays_erased_though_the_database_was_moved_by_itself(host, stopped):
    before = await sql(host.url, "SELECT account FROM people ORDER BY id")
    async with Store(host.url) as store:
        await store.erase(before[1].account)
    Forgotten(host.file).file.unlink()
    await restore("friday.db")
    assert await sql(host.url, "SELECT account FROM people ORDER BY id") == [before[0], (None,), *before[2:]]


@pytest.mark.parametrize("mishap", [lambda _: None, damage, lambda file: shutil.copy("friday.db", file)])
async def test_erasures_outlast_the_campaign_and_the_database_and_cover_mere_mentions(host, stopped, mishap):
    [(mira,)] = await sql(host.url, "SELECT account FROM people WHERE id = 2")
    [(campaign,)] = await sql(host.url, "SELECT id FROM campaigns")
    await sql("sqlite:///friday.db", f"UPDATE damage_notes SET text = 'Owes <@{KIM}> and <@{KIM + 1}>'")
    back_up_now("sqlite:///friday.db", Path("noted.db"))
    Path("noted.db").replace("friday.db")
    async with Store(host.url) as store:
        await store.erase(mira)
        await store.retire(campaign)
        await store.purge(campaign)
        await store.erase(KIM)
    assert not any(str(account).encode() in host.files()["tablekeeper.db.forgotten"] for account in (mira, KIM))
    mishap(host.file)
    for _ in range(2):
        await restore("friday.db")
        assert await sql(host.url, "SELECT id FROM people WHERE account IS NULL AND id = 2") == [(2,)]
        [(note,)] = await sql(host.url, "SELECT DISTINCT text FROM damage_notes")
        assert str(KIM) not in note and str(KIM + 1) in note


async def test_someone_who_came_back_after_being_erased_is_not_erased_again(host, stopped):
    before = await sql(host.url, "SELECT account FROM people ORDER BY id")
    Forgotten(host.file).file.write_text(f"erased {fingerprint(before[1].account)} at 1700000000.\nerased 0f")
    await restore("friday.db")
    assert await sql(host.url, "SELECT account FROM people ORDER BY id") == before


async def test_a_server_that_the_bot_had_left_gets_its_thirty_days_again(host, stopped, capsys):
    await sql("sqlite:///friday.db", "INSERT INTO departures SELECT guild, 0 FROM campaigns")
    await restore("friday.db")
    [(server, left)] = await sql(host.url, "SELECT guild, at FROM departures")
    assert left > time.time() - 600 and day(left + KEPT) in capsys.readouterr().out
    assert (await host.run("doctor")).said(0, str(server), day(left + KEPT))


async def test_a_bad_file_is_refused_and_nothing_changes(host, stopped):
    damage(Path(shutil.copy("friday.db", "damaged.db")))
    await sql(f"sqlite:///{shutil.copy('friday.db', 'newer.db')}", "UPDATE alembic_version SET version_num = '9999'")
    await sql("sqlite:///other.db", "CREATE TABLE invoices (id)")
    Path("empty.db").touch()
    Path("export.json").write_text('{"format": "tablekeeper"}' * 9)
    before = host.files()
    for name, words in {
        "damaged.db": "damaged.db is damaged",
        "export.json": "/campaign import",
        "newer.db": "newer Tablekeeper",
        "other.db": "not a Tablekeeper database",
        "empty.db": "not a Tablekeeper database",
        "nowhere.db": "There is no file",
        "tablekeeper.db": "live database",
    }.items():
        with pytest.raises(Trouble, match=words):
            await restore(name)
    assert host.files() == before


async def test_cut_short_at_any_rename_it_leaves_the_old_database_or_the_new_one_whole(host, bot, monkeypatch):
    class Killed(BaseException):
        pass

    back_up_now(host.url, Path("friday.db"))
    await host.award(5)
    await bot.stop(signal.SIGKILL)
    crashed, replace, outcomes = host.files(), Path.replace, []

    def replace_or_die(path, target):
        if next(renames) == fatal:
            raise Killed
        return replace(path, target)

    for fatal in range(7):
        monkeypatch.chdir(folder := Path(shutil.copytree(host.folder / "backups", host.folder / str(fatal))))
        for name, data in crashed.items():
            (folder / name).write_bytes(data)
        renames = itertools.count()
        with monkeypatch.context() as patched, pytest.raises(Killed):
            patched.setattr(Path, "replace", replace_or_die)
            await restore("friday.db")
        async with Store("sqlite:///tablekeeper.db"):
            files = ["tablekeeper.db", *folder.glob("*set-aside-*[0-9]")]
            outcomes.append([(await sql(f"sqlite:///{file}", KARMA))[0].karma for file in files])
    assert outcomes == [[8]] * 2 + [[3, 8]] * 5


async def test_a_backup_that_is_copied_in_by_hand_is_restored_in_full(host, stopped):
    shutil.copy("friday.db", host.file)
    await host.start()
    assert await sql(host.url, KARMA) == [(7,)]
    assert await sql(host.url, "SELECT count(*) FROM lost_times") == [(1,)]
    assert await sql(host.url, "SELECT count(*) FROM facts WHERE data LIKE '%restored%'") == [(1,)]


async def test_a_backup_beside_a_crashs_log_is_refused_untouched(host, bot):
    back_up_now(host.url, Path("friday.db"))
    await host.award(5)
    await bot.stop(signal.SIGKILL)
    shutil.copy("friday.db", host.file)
    before = host.files()
    for command in ((), ("doctor",), ("backup", "copy.db")):
        assert (await host.run(*command)).said(1, "belongs to another database", "tablekeeper restore")
    assert host.files() == before

    host.file.unlink()
    assert (await host.run()).said(1, "is missing", "tablekeeper restore")
    assert host.files()["tablekeeper.db-wal"] == before["tablekeeper.db-wal"]
    await restore("friday.db")
    assert await sql(host.url, KARMA) == [(3,)]


async def test_a_damaged_database_is_refused_untouched(host, stopped):
    damage(host.file)
    before = host.files()
    assert (await host.run()).said(1, "is damaged", "tablekeeper restore")
    assert host.files() == before and not host.discord.calls


async def test_postgresql_is_left_to_pg_restore(host, postgres_url):
    assert (await host.run("restore", DATABASE_URL=postgres_url)).said(1, "pg_restore")
