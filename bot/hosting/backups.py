"""Backups of the SQLite file: the daily ones, and `tablekeeper backup`."""

import itertools
import logging
import os
import re
import shutil
import zlib
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from bot.hosting.inspecting import blaming_the_disk, campaigns_in, existing
from bot.hosting.whose_copy import campaigns_known_to, carries_on, is_foreign
from bot.progress import Watch, progress
from bot.settings import Settings
from bot.storage.copies import DAILY, Header, back_up, beside, require_own_log, size_of
from bot.storage.database import Database
from bot.storage.livefile import RESTORING, SET_ASIDE, SQLITE_FILES, live_files
from bot.storage.schema import BEFORE
from bot.trouble import Trouble

log = logging.getLogger(__name__)

LONGEST_DAYS = 30  # that any copy is kept, unless the count asks for more
LOW_DISK = 50 << 20
COPIES_A_DAY = 3
DAY = r"\d{4}-\d\d-\d\d"
SPARE = rf"{re.escape(BEFORE)}(\d{{4}}|form-\d+)|{re.escape(SET_ASIDE)}{DAY}-\d{{6}}"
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

    def dated(self) -> list[Path]:
        """Whatever is named like a daily backup, oldest first."""
        pattern = rf"{re.escape(self.file.stem)}-{DAY}(-\d+)?\.db"
        found = (path for path in self.folder.glob("*.db") if re.fullmatch(pattern, path.name) and path.is_file())
        return sorted(found, key=lambda path: path.stem)

    def daily(self) -> list[Path]:
        """Those that a bot made of this database, oldest first. No others are ever replaced or deleted."""
        foreign = self.foreign()
        return [path for path in self.dated() if path not in foreign and _is_daily(path)]

    def spares(self) -> list[Path]:
        """What upgrades and restores have left beside the database."""
        pattern = f"{re.escape(self.file.name)}({SPARE})"
        return [path for path in self.file.parent.glob("*") if re.fullmatch(pattern, path.name)]

    def foreign(self) -> list[Path]:
        """Copies of games that this database knows nothing of. They may be all that is left of them."""
        known = campaigns_known_to(self.file)
        return [path for path in (*self.spares(), *self.dated()) if is_foreign(path, known)]

    def do_todays(self, today: date, watch: Watch) -> None:
        """Makes or refreshes it. Old copies go only once there is a good new one."""
        if self.count:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Other installs may share the folder.
            copy = self.folder / f"{self.file.stem}-{zlib.crc32(bytes(self.file)):08x}.new"
            for unfinished in (copy, beside(copy, ".partial"), beside(copy, ".partial-journal")):
                unfinished.unlink(missing_ok=True)
            self.require_room()
            back_up(self.file, copy, watch, DAILY)
            log.info("Backed up the database to %s", copy.replace(self._place_for(copy, today)))
        self._age_out(today)
        self.failure_note.unlink(missing_ok=True)

    def require_room(self) -> None:
        """A backup that filled the disk would stop play."""
        needed = size_of(self.file) + size_of(beside(self.file, "-wal")) + LOW_DISK
        if shutil.disk_usage(self.folder).free < needed:
            raise Trouble(f"The disk that holds {self.folder} needs {needed >> 20} MiB free for a backup.")

    def _free_name(self, day: str) -> Path:
        endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        return next(path for end in endings if not (path := self.folder / f"{self.file.stem}-{day}{end}.db").exists())

    def _place_for(self, copy: Path, today: date) -> Path:
        """After a deletion or a restore, the day's earlier copy has something that this one lacks, so it stays."""
        todays = [path for path in self.daily() if _day_of(path) == str(today)]
        for path in reversed(todays):
            if carries_on(copy, path):
                return path
        return todays[-1] if len(todays) >= COPIES_A_DAY else self._free_name(str(today))

    def _age_out(self, today: date) -> None:
        oldest = str(today - timedelta(days=max(LONGEST_DAYS, self.count) - 1))
        earlier, foreign = [path for path in self.daily() if _day_of(path) != str(today)], self.foreign()
        surplus = sorted(set(map(_day_of, earlier)), reverse=True)[self.count - 1 :] if self.count else []
        old = [path for path in (*earlier, *self.spares()) if _day_of(path) < oldest and path not in foreign]
        for path in sorted({*old, *(path for path in earlier if _day_of(path) in surplus)}):
            for suffix in reversed(SQLITE_FILES):
                beside(path, suffix).unlink(missing_ok=True)
            log.info("Deleted the old copy %s", path)
        shutil.rmtree(beside(self.file, RESTORING), ignore_errors=True)  # from a restore that was cut short


def _is_daily(copy: Path) -> bool:
    """One that can't be opened belongs to another account."""
    return os.access(copy, os.R_OK) and Header.read(copy).application == DAILY


def _day_of(copy: Path) -> str:
    """A name outlasts being moved or copied, and a database that was set aside keeps the time of its last move."""
    named = re.findall(DAY, copy.suffix) or re.findall(rf"({DAY})(?:-\d+)?\.db$", copy.name)
    return str(named[0] if named else datetime.fromtimestamp(copy.stat().st_mtime).date())


def back_up_now(url: str, target: Path) -> None:
    file = Database(url).file
    if not file:
        raise Trouble(USE_PG_DUMP)
    if target.resolve() in live_files(existing(file)):
        raise Trouble(f"{target} belongs to the live database. Choose another name.")
    if re.fullmatch(f"{re.escape(file.resolve().name)}({SPARE})", target.name):
        raise Trouble(f"The bot deletes old copies with names like {target.name}. Choose another name.")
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
