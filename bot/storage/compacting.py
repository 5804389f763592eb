"""Tidying SQLite's files: clearing out rows that were deleted or rewritten, and folding in the log."""

from bot.storage.database import PATIENCE, Database

LARGEST_COMPACTED = 32 << 20  # bytes. Every move waits while the file is rebuilt.
SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


async def compact(database: Database) -> None:
    """`secure_delete` zeroes a row, but not a copy left in a page's free space when the row once moved."""
    async with database.reading() as connection:
        size = await connection.exec_driver_sql(SIZE)
        if size.scalar_one() <= LARGEST_COMPACTED:
            await connection.exec_driver_sql("VACUUM")


async def fold_log(database: Database) -> bool:
    """Copies the -wal file's moves into the database's own, and holds up no move. False if a reader kept some back."""
    async with database.reading() as connection:
        pages = (await connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")).one()
    return not pages.busy and bool(pages.checkpointed == pages.log)


async def empty_log(database: Database) -> bool:
    """The -wal file holds old pages. False if it is in use: to wait here would hold up every move."""
    async with database.reading() as connection:
        await connection.exec_driver_sql("PRAGMA busy_timeout=0")
        try:
            busy = (await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar_one()
        finally:
            await connection.exec_driver_sql(f"PRAGMA busy_timeout={PATIENCE * 1000}")
    return not busy
