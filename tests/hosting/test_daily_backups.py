import os
import signal
from datetime import date, datetime, timedelta

import pytest

from bot.hosting.backups import Backups
from bot.storage.copies import Damaged
from bot.storage.store import Store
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
    return [(date.fromisoformat(path.stem[-10:]) - START).days for path in backups.daily()]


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


def test_a_week_is_kept_and_a_days_backup_is_made_once(backups):
    assert run_on(backups, *range(10)) == [3, 4, 5, 6, 7, 8, 9]
    made = backups.daily()[-1].stat().st_ino
    assert run_on(backups, 9) == [3, 4, 5, 6, 7, 8, 9] and backups.daily()[-1].stat().st_ino == made


def test_a_bot_that_runs_once_a_week_keeps_none_past_thirty_days(backups):
    assert run_on(backups, *range(0, 50, 7)) == [21, 28, 35, 42, 49]
    assert run_on(backups, 200) == [200]


@pytest.mark.parametrize(("count", "kept"), [(0, []), (1, [40]), (45, [0, 20, 40])])
def test_the_count_is_a_setting(backups, count, kept):
    assert run_on(Backups(backups.file, backups.folder, count), 0, 20, 40) == kept


def test_copies_from_upgrades_and_restores_age_out_and_the_hosts_own_files_do_not(backups, tmp_path):
    aside = f"tablekeeper.db.set-aside-{START}-201500"
    ours = [tmp_path / name for name in ("tablekeeper.db.before-0002", aside, f"{aside}-wal")]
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
