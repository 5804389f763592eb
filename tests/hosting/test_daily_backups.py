import asyncio
import os
import shutil
import signal
from datetime import date, datetime, timedelta

import pytest

from bot.hosting import schedule
from bot.hosting.backups import Backups, back_up_now
from bot.storage.copies import Damaged, peek
from bot.storage.database import url_of
from bot.storage.store import Store
from bot.trouble import Trouble
from tests.hosting.host import damage, sql
from tests.wire.harness import until

START = date(2030, 1, 1)


@pytest.fixture
async def backups(tmp_path, sqlite_url):
    async with Store(sqlite_url):
        return Backups(tmp_path / "tablekeeper.db", tmp_path / "backups", 7)


def run_on(backups, *days):
    """Returns the days whose backups are then kept."""
    for day in days:
        backups.do_todays(START + timedelta(days=day), lambda _: None)
    return [(date.fromisoformat(path.stem[12:22]) - START).days for path in backups.daily()]


async def test_each_day_that_the_bot_runs_gets_a_private_backup(host, bot):
    folder = host.folder / "backups"
    await until(lambda: list(folder.glob("*.db")))
    (first,) = folder.iterdir()
    assert (first.stat().st_mode | folder.stat().st_mode) & 0o077 == 0
    await bot.stop(signal.SIGKILL)
    yesterdays = first.rename(folder / f"tablekeeper-{date.today() - timedelta(days=1)}.db")

    await host.start()
    await until(first.exists)
    assert await sql(f"sqlite:///{first}", "SELECT name, karma FROM objects") == [("Ada", 3)]
    assert yesterdays.exists()
    assert (await host.run("doctor")).said(0, "2 in", first.name)


async def test_a_failed_backup_is_logged_and_shown_by_doctor_until_one_works(host):
    (host.folder / "usb").write_text("Not a folder")
    process = await host.spawn(BACKUP_FOLDER="usb/games", LOG_LEVEL="ERROR")
    await host.hear(process, "backup failed")
    process.terminate()
    assert await process.wait() == 0
    assert (await host.run("doctor", BACKUP_FOLDER="usb/games")).said(1, "FAULT  Backups", "Not a directory")

    (host.folder / "usb").unlink()
    await host.start(BACKUP_FOLDER="usb/games")
    await until(lambda: "tablekeeper.db.backup-failed" not in os.listdir(host.folder))  # noqa: PTH208
    assert (await host.run("doctor", BACKUP_FOLDER="usb/games")).said(0, "1 in")


async def found(file, *campaigns):
    async with Store(url_of(file)) as store:
        await store.write({"campaigns": [{"id": id, "guild": 1, "whole": True, "imported": 0} for id in campaigns]})


def held(folder):
    """The campaigns in each backup, by the end of its name."""
    found = {}
    for path in folder.glob("*.db"):
        with peek(path) as connection:
            found[path.stem[12:]] = [id for (id,) in connection.execute("SELECT id FROM campaigns WHERE whole")]
    return found


def test_a_week_is_kept_and_each_deletion_is_logged(backups, caplog):
    caplog.set_level("INFO", "bot")
    assert run_on(backups, *range(8), 7) == [1, 2, 3, 4, 5, 6, 7]
    assert [record.args[0].stem[12:] for record in caplog.records if "Deleted" in record.msg] == [str(START)]


async def test_another_databases_backups_are_never_replaced_or_deleted(backups, tmp_path):
    other = Backups(tmp_path / "other" / "tablekeeper.db", backups.folder, 7)
    await found(other.file, 5)
    run_on(other, 40, 41)
    spare = shutil.copy(other.daily()[0], tmp_path / "tablekeeper.db.before-0002")
    theirs = held(backups.folder)
    assert run_on(backups, 41, 100) == [100]
    await found(backups.file, 6)
    assert run_on(backups, 41) == [41, 100]
    assert held(backups.folder) == theirs | {"2030-02-11-2": [6], "2030-04-11": []} and spare.exists()


async def test_a_start_beside_backups_of_missing_games_points_to_restore(host, backups, tmp_path):
    other = Backups(tmp_path / "other" / "tablekeeper.db", backups.folder, 7)
    await found(other.file, 5)
    other.do_todays(date(2020, 1, 1), lambda _: None)
    process = await host.spawn()
    assert "tablekeeper restore" in await host.hear(process, "Backed up")
    process.terminate()
    assert await process.wait() == 0
    assert held(backups.folder) == {"2020-01-01": [5], str(date.today()): []}


async def test_a_deleted_campaign_stays_in_that_days_backup_until_it_ages_out(backups):
    for campaign in range(1, 6):
        await found(backups.file, campaign)
        run_on(backups, 0)
        async with Store(url_of(backups.file)) as store:
            await store.retire(campaign)
        run_on(backups, 0)
    assert held(backups.folder) == {f"{START}": [1], f"{START}-2": [2], f"{START}-3": []}
    assert run_on(backups, 30) == [30] and len(held(backups.folder)) == 1


async def test_a_database_that_is_behind_the_days_backup_does_not_replace_it(backups):
    await found(backups.file, 1)
    earlier = backups.file.read_bytes()
    await sql(url_of(backups.file), "INSERT INTO ledger (campaign, number, interaction, undone) VALUES (1, 1, 9, 0)")
    run_on(backups, 0)
    backups.file.write_bytes(earlier)
    assert run_on(backups, 0, 0) == [0, 0]
    assert await sql(url_of(backups.daily()[0]), "SELECT interaction FROM ledger") == [(9,)]


def test_a_copy_made_by_hand_is_kept_whatever_its_name(backups):
    backups.folder.mkdir()
    back_up_now(url_of(backups.file), mine := backups.folder / f"tablekeeper-{START}.db")
    made = mine.read_bytes()
    assert run_on(backups, 0) == [0] and run_on(backups, 100) == [100] and mine.read_bytes() == made
    with pytest.raises(Trouble, match="another name"):
        back_up_now(url_of(backups.file), backups.file.with_name("tablekeeper.db.before-0002"))


async def test_the_days_backup_follows_play_and_rests_without_it(backups, monkeypatch):
    for name, value in {"LOOK_EVERY": 0.01, "REFRESH_AFTER": 0, "REST": 0}.items():
        monkeypatch.setattr(schedule, name, value)
    async with Store(url_of(backups.file)) as store, schedule.Schedule(backups, store).running():
        await until(lambda: held(backups.folder))
        await store.write({"campaigns": [{"id": 1, "guild": 1, "whole": True, "imported": 0}]})
        await until(lambda: held(backups.folder) == {str(date.today()): [1]})
        made = backups.daily()[0].stat().st_mtime_ns
        await asyncio.sleep(0.1)
    assert backups.daily()[0].stat().st_mtime_ns == made


async def test_a_stop_gives_up_on_a_slow_backup_without_calling_it_a_failure(backups, monkeypatch):
    monkeypatch.setattr(schedule, "LAST_COPY", 0)
    async with Store(url_of(backups.file)) as store, schedule.Schedule(backups, store).running():
        await asyncio.sleep(0)
    assert not backups.failure_note.exists() and not list(backups.folder.iterdir())


async def test_the_file_is_whole_by_itself_in_a_lull_and_closing_the_terminal_is_a_clean_stop(host, bot):
    await until(lambda: b"A twisted ankle" in host.file.read_bytes())
    await host.award(1)
    await bot.stop(signal.SIGHUP)
    assert bot.process.returncode == 0 and "tablekeeper.db-wal" not in host.files()
    (backup,) = (host.folder / "backups").iterdir()
    assert await sql(url_of(backup), "SELECT karma FROM objects") == [(4,)]


def test_a_bot_that_runs_once_a_week_keeps_none_past_thirty_days(backups):
    assert run_on(backups, *range(0, 50, 7)) == [21, 28, 35, 42, 49]
    assert run_on(backups, 200) == [200]


@pytest.mark.parametrize(("count", "kept"), [(0, []), (1, [40]), (45, [0, 20, 40])])
def test_the_count_is_a_setting(backups, count, kept):
    assert run_on(Backups(backups.file, backups.folder, count), 0, 20, 40) == kept


def test_copies_from_upgrades_and_restores_age_out_and_the_hosts_own_files_do_not(backups, tmp_path):
    aside = f"tablekeeper.db.set-aside-{START}-201500"
    ours = [
        tmp_path / name
        for name in ("tablekeeper.db.before-0002", "tablekeeper.db.before-form-2", aside, f"{aside}-wal")
    ]
    theirs = [tmp_path / name for name in ("friday.db", "backups/2020-01-01.db", "backups/other-2020-01-01.db")]
    backups.folder.mkdir()
    for path in (*ours, *theirs):
        path.touch()
        os.utime(path, (0, datetime(2030, 1, 1, 12).timestamp() if "before" in path.name else 0))
    run_on(backups, 29)
    assert all(path.exists() for path in ours)
    run_on(backups, 30)
    assert [path for path in (*ours, *theirs) if path.exists()] == theirs


def test_a_damaged_database_pushes_out_no_good_backup(backups):
    run_on(backups, 0)
    damage(backups.file)
    with pytest.raises(Damaged):
        run_on(backups, 100)
    assert [path.name for path in backups.folder.iterdir()] == [f"tablekeeper-{START}.db"]


def test_a_backup_that_is_stopped_leaves_nothing(backups):
    def stop(_):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        backups.do_todays(START, stop)
    assert list(backups.folder.iterdir()) == []
