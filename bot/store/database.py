"""Connections, and everything in which SQLite and PostgreSQL differ."""

import sqlite3
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.trouble import Trouble

DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
PATIENCE = 2  # seconds to wait for someone else's lock
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
FAILURES = (SQLAlchemyError, sqlite3.Error, OSError)

# Advisory lock classes on PostgreSQL.
MIGRATING, SERVING, SHARD = 74_001, 74_002, 74_003


class Unavailable(Exception):
    """The database failed. The message says how, in words for a player, and holds nothing secret."""

    def __init__(self, error: BaseException) -> None:
        detail = str(getattr(error, "orig", error)).lower()
        causes = {"locked": "is locked", "readonly": "is read-only", "read-only": "is read-only"}
        causes |= {"is full": "is full", "no space": "is full", "disk i/o": "can't be written; its disk may be full"}
        super().__init__("The database " + next((v for k, v in causes.items() if k in detail), "can't be reached"))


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
    if "sslmode" in url.query:  # hosts hand out libpq's spelling
        url = url.update_query_dict({"ssl": str(url.query["sslmode"])}).difference_update_query(["sslmode"])
    if url.get_backend_name() == "postgresql" and (unknown := url.query.keys() - {"ssl", "host"}):
        raise Trouble(f"The database URL has an option that isn't supported: {min(unknown)}. Remove it.")
    if not 0 <= (url.port or 0) <= 65535:
        raise Trouble("The port in the database URL must be at most 65535.")
    return url


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.file = Path(self.url.database or "").expanduser() if self.url.get_backend_name() == "sqlite" else None
        if self.file:
            self.url = self.url.set(database=str(self.file))
            options: dict[str, Any] = {"connect_args": {"timeout": PATIENCE, "isolation_level": "IMMEDIATE"}}
        else:
            options = {"connect_args": {"timeout": 5, "command_timeout": 30}, "pool_pre_ping": True}
        try:
            # Parameters stay out of errors, and so out of logs: one of them may be a seed.
            self.engine = create_async_engine(self.url, hide_parameters=True, **options)
        except ImportError:
            install = f'{sys.executable} -m pip install ".[postgres]"'
            raise Trouble(f"PostgreSQL needs its driver. Install it with: {install}") from None
        if self.file:
            event.listen(self.engine.sync_engine, "connect", _configure_sqlite)

    def create_file(self) -> None:
        """Readable by its owner alone, because it holds secrets and seeds."""
        if self.file and not self.file.exists():
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self.file.touch(mode=0o600)

    @asynccontextmanager
    async def reading(self, snapshot: bool = False) -> AsyncIterator[AsyncConnection]:
        """With `snapshot`, every query sees the same moment."""
        try:
            async with self.engine.connect() as connection:
                if snapshot and self.file:
                    await connection.exec_driver_sql("BEGIN")
                elif snapshot:
                    await connection.execution_options(isolation_level="REPEATABLE READ")
                yield connection
        except self.failures as error:
            raise Unavailable(error) from error

    @property
    def failures(self) -> tuple[type[Exception], ...]:
        if self.file:
            return FAILURES
        import asyncpg  # type: ignore[import-untyped]

        return (*FAILURES, asyncpg.PostgresError, asyncpg.InterfaceError)  # SQLAlchemy leaves these raw on connecting

    async def require_unicode(self, connection: AsyncConnection) -> None:
        if not self.file and await connection.scalar(text("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
            raise Trouble("That PostgreSQL database can't hold every name. Make one with ENCODING 'UTF8'.")

    async def begin_alone(self, connection: AsyncConnection) -> None:
        """Starts a transaction that may change the schema, with no other process doing the same."""
        await connection.execute(text("BEGIN IMMEDIATE" if self.file else f"SELECT pg_advisory_xact_lock({MIGRATING})"))

    async def hold_shards(self, connection: AsyncConnection, count: int, shards: Sequence[int]) -> None:
        """A server has one shard and so one process, which is what makes caching safe. The locks end with the
        connection. A count of 1 stands for a process that serves every shard."""
        if self.file:
            return
        await connection.execute(text(f"SELECT pg_advisory_lock_shared({SERVING}, {count})"))
        others = await connection.scalar(
            text(
                f"SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND classid = {SERVING} "
                f"AND objid <> {count} AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
            )
        )
        if others:
            raise Trouble("Another Tablekeeper uses this database with a different SHARD_COUNT. Stop it first.")
        for shard in shards:
            if not await connection.scalar(text(f"SELECT pg_try_advisory_lock({SHARD}, {shard})")):
                raise Trouble(f"Another Tablekeeper already serves shard {shard}. Stop it, or check your SHARD_IDS.")
        await connection.commit()


def _configure_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for pragma in PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
