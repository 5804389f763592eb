"""Looking into a database without changing it, and saying what to do when that fails."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.store.database import Database, cause_of
from bot.store.tables import campaigns
from bot.trouble import Trouble

MEND_SQLITE = "Check that DATABASE_URL names Tablekeeper's file. If it does, restore a backup: see docs/hosting.md."
MEND_POSTGRES = (
    "Check that the server is running, that the database exists, and the user, password, host and port in the URL.\n"
    "In a password, write @ as %40 and % as %25."
)


@asynccontextmanager
async def inspecting(database: Database) -> AsyncIterator[AsyncConnection]:
    # The bot's own engine sets SQLite's journal mode, which writes to the file.
    engine = create_async_engine(database.url) if database.file else database.engine
    try:
        async with engine.connect() as connection:
            yield connection
    except database.failures as error:
        advice = MEND_SQLITE if database.file else MEND_POSTGRES
        raise Trouble(f"The database can't be read: {cause_of(error)}\n{advice}") from None
    finally:
        await engine.dispose()


def existing(file: Path) -> Path:
    if not file.is_file():
        raise Trouble(f"There is no database at {file.absolute()}.\nRun this in the bot's folder, or set DATABASE_URL.")
    return file


def live_files(file: Path) -> list[Path]:
    """Every name that the bot or SQLite may write to."""
    return [Path(f"{file.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal", ".lock")]


async def require_intact(connection: AsyncConnection) -> None:
    """For SQLite. It reads the whole file."""
    if await connection.scalar(text("PRAGMA integrity_check(1)")) != "ok":
        raise Trouble("The database is damaged.\nRestore a backup: see docs/hosting.md.")


async def count_campaigns(connection: AsyncConnection) -> str:
    count = await connection.scalar(select(func.count()).select_from(campaigns).where(campaigns.c.whole))
    return "1 campaign" if count == 1 else f"{count:,} campaigns"
