"""Bringing a database up to this version's schema."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from sqlalchemy import Connection, inspect, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.trouble import Trouble

log = logging.getLogger(__name__)


def revisions() -> list[str]:
    """Oldest first. Read from file names, because importing Alembic would slow every start."""
    return sorted(path.name[:4] for path in (files("migrations") / "versions").iterdir() if path.name[:4].isdigit())


async def revision_of(connection: AsyncConnection) -> str | None:
    """None for an empty database. Refuses one from a newer version."""
    if not await connection.run_sync(lambda sync: inspect(sync).has_table("alembic_version")):
        return None
    revision: str | None = await connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in revisions():
        raise Trouble(
            "This database was written by a newer Tablekeeper, and has been left untouched. "
            "Install the newer version again, or restore a backup made by this one."
        )
    return revision


async def migrate(database: Database) -> None:
    async with database.engine.connect() as connection:
        await database.require_unicode(connection)
        revision = await revision_of(connection)
        if revision == revisions()[-1]:
            return
        if revision and database.file:
            copy = database.file.with_name(f"{database.file.name}.before-{revisions()[-1]}")
            await asyncio.to_thread(back_up, database.file, copy)
            log.info("Upgrading the database. A copy of the old one is at %s", copy)
        await database.begin_alone(connection)
        await connection.run_sync(_upgrade)
        await connection.commit()


def back_up(source: Path, target: Path) -> None:
    """A consistent copy, even while the bot writes. It appears whole or not at all."""
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(partial)) as new:
            old.backup(new)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
