"""Connections, with SQLite and PostgreSQL behind one face."""

import sqlite3
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine
from sqlalchemy.util import greenlet_spawn

from bot.storage import postgres
from bot.storage.livefile import LiveFile
from bot.trouble import Trouble
from core.basics.words import msg

DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
PATIENCE = 2  # seconds to wait for someone else's lock
# macOS flushes to the disk itself only with fullfsync.
PRAGMAS = (
    "fullfsync=ON",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "wal_autocheckpoint=5000",  # pages. Busy tables rewrite the same ones, so folding them in less often saves work
)
FAILURES = (SQLAlchemyError, sqlite3.Error, OSError)
READ_ONLY = msg("The database is read-only.")
OUTAGES = {  # by the driver's words
    "locked": msg("The database is locked."),
    **dict.fromkeys(("readonly", "read-only"), READ_ONLY),
    **dict.fromkeys(("is full", "no space"), msg("The database is full.")),
    "disk i/o": msg("The database can't be written; its disk may be full."),
    "was moved": msg("The database has been moved or replaced."),
}
OUT_OF_REACH = msg("The database can't be reached.")


class Unavailable(Exception):
    """The database failed. The message says how, in words for a player, and holds nothing secret."""

    def __init__(self, error: BaseException) -> None:
        detail = str(getattr(error, "orig", error)).lower()
        self.message = next((said for sign, said in OUTAGES.items() if sign in detail), OUT_OF_REACH)
        super().__init__(self.message)


def cause_of(error: BaseException) -> str:
    """Only the first line: PostgreSQL quotes the failing row after it, and a row may hold a seed."""
    return str(getattr(error, "orig", error)).partition("\n")[0] or type(error).__name__


def parse_url(typed: str) -> URL:
    try:
        url = make_url(typed)
        url = url.set(drivername=DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise Trouble("DATABASE_URL must look like sqlite:///tablekeeper.db or postgresql://user:pw@host/db.") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise Trouble("DATABASE_URL names no file, so games would be lost. Try sqlite:///tablekeeper.db.")
    if not 0 <= (url.port or 0) <= 65535:
        raise Trouble("The port in the database URL must be at most 65535.")
    return url


def url_of(file: Path) -> str:
    return URL.create("sqlite", database=str(file.absolute())).render_as_string()


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.file = Path(self.url.database or "").expanduser() if self.url.get_backend_name() == "sqlite" else None
        self.address = url_of(self.file) if self.file else url  # good in any working folder
        self.live = LiveFile(self.file) if self.file else None
        if self.file:
            address = self.url = self.url.set(database=str(self.file))
            self._arguments: dict[str, Any] = {"timeout": PATIENCE, "isolation_level": "IMMEDIATE"}
        else:
            address, self._arguments = postgres.split_options(self.url)
        try:
            # Parameters stay out of errors, and so out of logs: one of them may be a seed.
            self.engine = create_async_engine(
                address, connect_args=self._arguments, hide_parameters=True, pool_pre_ping=not self.file
            )
        except ImportError:
            install = f'{sys.executable} -m pip install ".[postgres]"'
            raise Trouble(f"PostgreSQL needs its driver. Install it with: {install}") from None
        if self.file:
            event.listen(self.engine.sync_engine, "connect", _configure_sqlite)
        else:
            event.listen(self.engine.sync_engine, "close", _hang_up)

    def held(self) -> AbstractContextManager[None]:
        """Keeps other processes off a SQLite file, which it makes or checks. PostgreSQL has `hold_shards`."""
        return self.live.held() if self.live else nullcontext()

    def require_in_place(self) -> None:
        if self.live:
            self.live.require_in_place()

    @asynccontextmanager
    async def reading(self, snapshot: bool = False) -> AsyncIterator[AsyncConnection]:
        """With `snapshot`, every query sees the same moment."""
        try:
            self.require_in_place()
            async with self._borrowed() as connection:
                if snapshot and self.file:
                    await connection.exec_driver_sql("BEGIN")
                elif snapshot:
                    await connection.execution_options(isolation_level="REPEATABLE READ")
                yield connection
        except self.failures as error:
            raise Unavailable(error) from error

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[AsyncConnection]:
        """One that is out while the pool is renewed would stay open in the old pool. If it was opened read-only,
        SQLite would then let no other connection in this process write."""
        pool = self.engine.pool
        try:
            async with self.engine.connect() as connection:
                yield connection
        finally:
            if pool is not self.engine.pool:
                await greenlet_spawn(pool.dispose)

    @property
    def failures(self) -> tuple[type[Exception], ...]:
        if self.file:
            return FAILURES
        import asyncpg  # type: ignore[import-untyped]

        return (*FAILURES, asyncpg.PostgresError, asyncpg.InterfaceError)  # SQLAlchemy leaves these raw on connecting

    async def require_suitable(self) -> None:
        if not self.file:
            _, address = self.engine.dialect.create_connect_args(self.engine.url)
            await postgres.require_own_session({**address, **self._arguments})
            async with self.engine.connect() as connection:
                await postgres.require_unicode(connection)

    async def begin_alone(self, connection: AsyncConnection) -> None:
        """Starts a transaction that may change the schema, with no other process doing the same."""
        lock = "BEGIN IMMEDIATE" if self.file else f"SELECT pg_advisory_xact_lock({postgres.MIGRATING})"
        await connection.execute(text(lock))

    async def hold_shards(self, connection: AsyncConnection, count: int, shards: Sequence[int]) -> None:
        """A server has one shard and so one process, which is what makes caching safe. The locks end with the
        connection. A count of 1 stands for a process that serves every shard."""
        if not self.file:
            await postgres.hold_shards(connection, count, shards)


def _hang_up(connection: Any, _: object) -> None:
    """A polite close waits for the server, which may have vanished."""
    connection.driver_connection.terminate()


def _configure_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for pragma in PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
