"""The SQLite file that a bot plays on: taking it, swapping it for a restored one, and noticing if it is taken away."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from bot.progress import progress
from bot.storage.copies import HEADER_BYTES, Header, beside, peek, require_intact, require_own_log
from bot.storage.forgotten import FORGOTTEN
from bot.trouble import Trouble

log = logging.getLogger(__name__)

SQLITE_FILES = ("", "-wal", "-shm", "-journal")
RESTORING = ".restoring"  # a folder, in which a backup is made ready
RESTORED = ".restored"  # a whole database that waits to take the file's place
SET_ASIDE = ".set-aside-"
MOMENT = "%Y-%m-%d-%H%M%S"
MOVED = """\
%s or its -wal file was moved or replaced while the bot was running, so no more moves are taken.
Put it back, or stop the bot. To go back to a backup, then run `tablekeeper restore`."""


class Moved(OSError):
    def __init__(self) -> None:
        super().__init__("its file was moved")


def live_files(file: Path) -> list[Path]:
    """Every name that the bot or SQLite may write to."""
    return [beside(file.resolve(), suffix) for suffix in (*SQLITE_FILES, ".lock", RESTORED, FORGOTTEN)]


@contextmanager
def locked(file: Path) -> Iterator[None]:
    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(beside(file.resolve(), ".lock"), timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise Trouble(f"Another Tablekeeper is already using {file}. Stop it first.") from None
    try:
        yield
    finally:
        lock.release()


def finish_restoring(file: Path) -> Path | None:
    """Under the lock. If it is cut short, running it again does the rest. Returns the old database's new name."""
    file = file.resolve()
    restored = beside(file, RESTORED)
    if not restored.exists():
        return None
    aside = beside(file, f"{SET_ASIDE}{datetime.fromtimestamp(restored.stat().st_mtime):{MOMENT}}")
    for suffix in SQLITE_FILES:
        with suppress(FileNotFoundError):
            beside(file, suffix).replace(beside(aside, suffix))
    restored.replace(file)
    return aside if aside.exists() else None


class LiveFile:
    def __init__(self, file: Path) -> None:
        self._file, self._held = file, ExitStack()
        self._opened: BinaryIO | None = None
        self._log: os.stat_result | None = None
        self._header, self._moved = Header.of(b""), False

    @contextmanager
    def held(self) -> Iterator[None]:
        """Connections must close before this ends."""
        file = self._file
        with locked(file), self._held:
            finish_restoring(file)
            require_own_log(file)
            if not file.exists():
                file.touch(mode=0o600)  # it will hold secrets and seeds
            with progress() as watch:
                require_intact(file, watch)
            self._opened = self._held.enter_context(file.open("rb", buffering=0))
            try:
                yield
            finally:
                self._opened = None

    def watch_log(self, in_use: bool) -> None:
        """SQLite itself removes the -wal file, but only while no connection is open."""
        self._log = _stat(self._log_file) if in_use else None

    def require_in_place(self) -> None:
        """SQLite would go on writing to a file that has lost its name, and mix its pages into one copied over it."""
        if self._opened is None:
            return
        was_moved, self._moved = self._moved, self._is_overwritten(self._opened) or not self._is_there(self._opened)
        if self._moved and not was_moved:
            log.error(MOVED, self._file)
        if self._moved:
            raise Moved

    def _is_there(self, opened: BinaryIO) -> bool:
        log_is_there = self._log is None or _is_at(self._log_file, self._log)
        return log_is_there and _is_at(self._file, os.fstat(opened.fileno()))

    def _is_overwritten(self, opened: BinaryIO) -> bool:
        """An older copy is behind in one of these. Only a VACUUM shrinks the file, and it counts as a schema change."""
        opened.seek(0)
        header, last = Header.of(opened.read(HEADER_BYTES)), self._header
        if (header.mode, header.schema_changes, header.pages) >= (last.mode, last.schema_changes, last.pages):
            self._header = header
            return False
        if not self._moved:
            # The last connection to close folds the -wal into the file, unless it may not write.
            with suppress(sqlite3.Error, OSError):
                self._held.enter_context(peek(self._file)).execute("PRAGMA user_version")
        return True

    @cached_property
    def _log_file(self) -> Path:
        return beside(self._file.resolve(), "-wal")


def _stat(file: Path) -> os.stat_result | None:
    try:
        return file.stat()
    except FileNotFoundError:
        return None


def _is_at(file: Path, known: os.stat_result) -> bool:
    found = _stat(file)
    return found is not None and os.path.samestat(found, known)
