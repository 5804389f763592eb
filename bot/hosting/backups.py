"""Backups of the SQLite file: the daily ones, and `tablekeeper backup`."""

import asyncio
import glob
import logging
import re
import shutil
import sqlite3
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from bot.hosting.inspecting import blaming_the_disk, campaigns_in, existing
from bot.progress import Watch, progress
from bot.settings import Settings
from bot.storage.copies import back_up, beside, require_own_log, size_of
from bot.storage.database import Database
from bot.storage.livefile import RESTORING, SET_ASIDE, SQLITE_FILES, live_files
from bot.storage.schema import BEFORE
from bot.trouble import Trouble

log = logging.getLogger(__name__)

LONGEST_DAYS = 30  # that any copy is kept, unless the count asks for more
LOW_DISK = 50 << 20
LOOK_EVERY, RETRY_AFTER = 60, 15 * 60  # seconds. Timers stand still while a laptop sleeps, so they are short.
DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
USE_PG_DUMP = """\
This database is on PostgreSQL, which has its own tool for backups. It is safe while the bot runs:
pg_dump --format=custom --file=tablekeeper.dump YOUR_DATABASE_URL"""


@dataclass(frozen=True)
class Backups:
    file: Path
    folder: Path
    count: int

    @classmethod
    def of(cls, settings: Settings, database: Database) -> Self | None:
        """None on PostgreSQL."""
        if not database.file:
            return None
        file = database.file.resolve()
        folder = settings.backup_folder or file.parent / "backups"
        return cls(file, folder.expanduser().absolute(), settings.backup_count)

    @property
    def failure_note(self) -> Path:
        """Beside the database, since the folder may be what failed."""
        return beside(self.file, ".backup-failed")

    def daily(self) -> list[Path]:
        """Oldest first. Anything else in the folder is the host's own."""
        return sorted(self.folder.glob(f"{glob.escape(self.file.stem)}-{DAY}.db"))

    def spares(self) -> list[Path]:
        """What upgrades and restores have left beside the database."""
        patterns = f"{BEFORE}[0-9][0-9][0-9][0-9]", f"{SET_ASIDE}{DAY}-[0-9][0-9][0-9][0-9][0-9][0-9]"
        return [path for each in patterns for path in self.file.parent.glob(glob.escape(self.file.name) + each)]

    def do_todays(self, today: date, watch: Watch) -> None:
        """Old copies go only once there is a good new one."""
        target = self.folder / f"{self.file.stem}-{today}.db"
        if self.count and not target.exists():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for unfinished in self.folder.glob(f"{glob.escape(self.file.stem)}-{DAY}.db.partial*"):
                unfinished.unlink()
            self.require_room()
            back_up(self.file, target, watch)
            log.info("Backed up the database to %s", target)
        self._age_out(today, keep=target)
        self.failure_note.unlink(missing_ok=True)

    def require_room(self) -> None:
        """A backup that filled the disk would stop play."""
        needed = size_of(self.file) + size_of(beside(self.file, "-wal")) + LOW_DISK
        if shutil.disk_usage(self.folder).free < needed:
            raise Trouble(f"The disk that holds {self.folder} needs {needed >> 20} MiB free for a backup.")

    def _age_out(self, today: date, keep: Path) -> None:
        oldest = today - timedelta(days=max(LONGEST_DAYS, self.count) - 1)
        earlier = [path for path in reversed(self.daily()) if path != keep]
        surplus = earlier[self.count - 1 :] if self.count else []
        for path in (*earlier, *self.spares()):
            if path in surplus or _day_of(path) < str(oldest):
                for suffix in reversed(SQLITE_FILES):
                    beside(path, suffix).unlink(missing_ok=True)
        shutil.rmtree(beside(self.file, RESTORING), ignore_errors=True)  # from a restore that was cut short


def _day_of(copy: Path) -> str:
    """A name outlasts being moved or copied, and a database that was set aside keeps the time of its last move."""
    named = re.findall(DAY, copy.suffix) or re.findall(rf"({DAY})\.db$", copy.name)
    return str(named[0] if named else datetime.fromtimestamp(copy.stat().st_mtime).date())


async def keep_backing_up(backups: Backups, database: Database) -> None:
    """Once on each day that the bot runs, at whatever hour. SQLite lets go of the interpreter while it works."""
    stopping = threading.Event()

    def give_up_if_stopping(_: str) -> None:
        if stopping.is_set():
            raise InterruptedError

    try:
        while True:
            try:
                database.require_in_place()
                await asyncio.to_thread(backups.do_todays, date.today(), give_up_if_stopping)
            except (OSError, sqlite3.Error, Trouble) as error:
                log.error("Today's backup failed, and will be tried again in %d minutes: %s", RETRY_AFTER // 60, error)
                with suppress(OSError):
                    backups.failure_note.write_text(str(error), encoding="utf-8")
                await asyncio.sleep(RETRY_AFTER)
            else:
                await asyncio.sleep(LOOK_EVERY)
    finally:
        stopping.set()


def back_up_now(url: str, target: Path) -> None:
    file = Database(url).file
    if not file:
        raise Trouble(USE_PG_DUMP)
    if target.resolve() in live_files(existing(file)):
        raise Trouble(f"{target} belongs to the live database. Choose another name.")
    with blaming_the_disk(f"No backup was made in {target.parent}"):
        try:
            require_own_log(file)
            with TemporaryDirectory(dir=target.parent, prefix="tablekeeper-backup-") as folder, progress() as watch:
                copy = Path(folder) / "copy.db"
                back_up(file, copy, watch)
                campaigns = campaigns_in(copy)
                target.touch(mode=0o600, exist_ok=False)  # claims the name, so nothing can be overwritten
                copy.replace(target)
        except FileExistsError:
            raise Trouble(f"{target} already exists, and was left as it is. Choose a new file name.") from None
        except Trouble as trouble:
            raise Trouble(f"No backup was made. {trouble}") from None
    print(f"Saved {campaigns} to {target} and checked the copy. Keep it private: it holds secrets and dice seeds.")
