"""Checking and copying SQLite files, without changing them."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ctypes import c_int32
from pathlib import Path
from typing import NamedTuple, Self

from bot.progress import Watch
from bot.trouble import Trouble

PAGES_A_STEP = 1024
HEADER_BYTES = 72
MAGIC = b"SQLite format 3\0"
DAILY = int.from_bytes(b"TKdy")  # the application id of a copy that the bot may replace or delete
JOURNAL_MODE = 1  # as every backup is, and no database that the bot has opened


class Damaged(Trouble):
    def __init__(self, file: Path, cause: str) -> None:
        self.cause = cause
        super().__init__(
            f"{file} is damaged ({cause}), and has been left untouched.\n"
            "Check that DATABASE_URL names Tablekeeper's file. If it does, run `tablekeeper restore` to see the "
            "backups. docs/hosting.md says more."
        )


class Header(NamedTuple):
    """From the start of a SQLite file: https://sqlite.org/fileformat.html#the_database_header"""

    mode: int
    schema_changes: int
    pages: int
    user_version: int
    application: int

    @classmethod
    def of(cls, start: bytes) -> Self:
        return cls(*map(int.from_bytes, (start[18:19], start[40:44], start[28:32], start[60:64], start[68:72])))

    @classmethod
    def read(cls, file: Path) -> Self:
        """Not for a file that this process has open in SQLite: closing it here would drop SQLite's locks."""
        with file.open("rb") as opened:
            return cls.of(opened.read(HEADER_BYTES))

    @property
    def backed_up_at(self) -> int | None:
        return self.user_version if self.mode == JOURNAL_MODE and self.user_version else None


def beside(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)


def size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0


def is_sqlite(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(MAGIC)) == MAGIC


def peek(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(peeking_uri(file), uri=True, isolation_level=None))


def peeking_uri(file: Path) -> str:
    """Leaves the files as they are. A connection that may write folds any -wal into the file as it closes, and one
    that may not leaves a new -wal behind."""
    file = file.resolve()
    if beside(file, "-wal").exists():
        how = "mode=ro"
    else:
        how = "mode=rw" if os.access(file, os.W_OK) and os.access(file.parent, os.W_OK) else "immutable=1"
    return f"{file.as_uri()}?{how}"


def require_own_log(file: Path) -> None:
    """SQLite applies any -wal that has the right name, and drops one that has no database."""
    log = beside(file.resolve(), "-wal")
    if size_of(log) and not size_of(file):
        raise Trouble(
            f"{file} is missing or empty, but its latest moves are still in {log.name}.\n"
            "Put the file back, or run `tablekeeper restore` to see the backups."
        )
    if size_of(log) and Header.read(file).mode == JOURNAL_MODE:
        raise Damaged(file, f"{log.name} belongs to another database")


def require_intact(file: Path, watch: Watch) -> None:
    """Reads the whole file."""
    with blaming(file), peek(file) as connection:
        _check(connection, file, watch)


def back_up(source: Path, target: Path, watch: Watch, application: int = 0) -> None:
    """A checked copy of one moment, even while the bot writes. It is private, and appears whole or not at all."""

    def copied(_: int, left: int, pages: int) -> None:
        watch(f"Copying the database: {1 - left / (pages or 1):.0%}")

    partial = beside(target, ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with blaming(source), closing(sqlite3.connect(partial)) as new:
            moment = c_int32(int(time.time())).value  # SQLite takes this field signed, and we read it unsigned
            with peek(source) as old:
                old.executescript("BEGIN; SELECT count(*) FROM sqlite_master")  # or each move would restart the copy
                old.backup(new, pages=PAGES_A_STEP, progress=copied)
            _check(new, source, watch)
            new.executescript("PRAGMA fullfsync=ON; PRAGMA journal_mode=DELETE")
            new.executescript(f"BEGIN; PRAGMA application_id={application}; PRAGMA user_version={moment}; COMMIT")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _check(connection: sqlite3.Connection, file: Path, watch: Watch) -> None:
    connection.set_progress_handler(lambda: watch("Checking the database"), 100_000)
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged(file, "it fails SQLite's integrity check")


@contextmanager
def blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise Damaged(file, str(error)) from None
        raise
