"""Bringing a database up to this version's schema."""

import asyncio
import logging
from importlib.resources import files

from sqlalchemy import Connection, inspect, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.progress import progress
from bot.storage.copies import back_up, beside
from bot.storage.database import Database
from bot.storage.upgrading import upgrade_rows
from bot.trouble import Trouble

log = logging.getLogger(__name__)

BEFORE = ".before-"


def revisions() -> list[str]:
    """Oldest first. Read from file names, because importing Alembic would slow every start."""
    return sorted(path.name[:4] for path in (files("migrations") / "versions").iterdir() if path.name[:4].isdigit())


async def revision_of(connection: AsyncConnection) -> str | None:
    """None for an empty database."""
    if not await connection.run_sync(lambda sync: inspect(sync).has_table("alembic_version")):
        return None
    return known(await connection.scalar(text("SELECT version_num FROM alembic_version")))


def known(revision: str | None) -> str | None:
    """Refuses one from a newer version."""
    if revision and revision not in revisions():
        raise Trouble(
            "This database was written by a newer Tablekeeper, and has been left untouched. "
            "Install the newer version again, or restore a backup made by this one."
        )
    return revision


async def migrate(database: Database, keep_copy: bool = True) -> None:
    await database.require_suitable()
    async with database.engine.connect() as connection:
        revision = await revision_of(connection)
        if revision == revisions()[-1]:
            return
        if revision and database.file and keep_copy:
            copy = beside(database.file.resolve(), BEFORE + revisions()[-1])
            with progress() as watch:
                await asyncio.to_thread(back_up, database.file, copy, watch)
            log.info("Upgrading the database. A copy of the old one is at %s", copy)
        await database.begin_alone(connection)
        await connection.run_sync(_upgrade)
        await connection.commit()


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
    upgrade_rows(connection)
