"""Bringing a database up to this version's tables and stored form."""

import asyncio
import logging
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, Self

from sqlalchemy import Connection, inspect, select, text

from bot.progress import progress
from bot.storage.copies import back_up, beside
from bot.storage.database import Database
from bot.storage.postgres import SERVING
from bot.storage.tables import stored_form
from bot.storage.upgrading import upgrade_rows
from bot.trouble import Trouble
from core.engine.upgrades import FORM

log = logging.getLogger(__name__)

BEFORE = ".before-"
NEWER = (
    "This database was written by a newer Tablekeeper, and has been left untouched. "
    "Install the newer version again, or restore a backup made by this one."
)
STILL_RUNNING = "An older Tablekeeper is using this database, so it can't be upgraded. Stop every one of them first."
# An older bot would go on writing rows in its own form. A SQLite file has its lock to prevent that.
SERVED = text(
    f"SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND classid = {SERVING} "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


def revisions() -> list[str]:
    """Oldest first. Read from file names, because importing Alembic would slow every start."""
    return sorted(path.name[:4] for path in (files("migrations") / "versions").iterdir() if path.name[:4].isdigit())


class Age(NamedTuple):
    """How far a database has been brought: its tables by migrations, and what they hold by the chain of upgrades."""

    revision: str
    form: int

    @classmethod
    def known(cls, revision: str, form: int | None) -> Self:
        """Refuses one from a newer version. The first release kept no form."""
        if revision not in revisions() or (form or 1) > FORM:
            raise Trouble(NEWER)
        return cls(revision, form or 1)


def latest() -> Age:
    return Age(revisions()[-1], FORM)


def age_of(connection: Connection) -> Age | None:
    """None for an empty database."""
    has_table = inspect(connection).has_table
    revision = has_table("alembic_version") and connection.scalar(text("SELECT version_num FROM alembic_version"))
    form = connection.scalar(select(stored_form.c.version)) if has_table(stored_form.name) else None
    return Age.known(revision, form) if revision else None


async def migrate(database: Database, keep_copy: bool = True) -> None:
    await database.require_suitable()
    async with database.engine.connect() as connection:
        age = await connection.run_sync(age_of)
        if age == latest():
            return
        if age and database.file and keep_copy:
            await _keep_copy(database.file, age)
        await database.begin_alone(connection)
        await connection.run_sync(_upgrade)
        await connection.commit()


async def _keep_copy(file: Path, age: Age) -> None:
    """It is named for what is about to change, so it never replaces the copy from an earlier upgrade."""
    revision, form = latest()
    copy = beside(file.resolve(), BEFORE + (f"form-{form}" if age.revision == revision else revision))
    with progress() as watch:
        await asyncio.to_thread(back_up, file, copy, watch)
    log.info("Upgrading the database. A copy of the old one is at %s", copy)


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    age = age_of(connection)
    if age == latest():  # another process did it while we waited
        return
    if connection.dialect.name == "postgresql" and connection.scalar(SERVED):
        raise Trouble(STILL_RUNNING)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
    form = age.form if age else 1
    if form < FORM:
        with progress() as watch:
            unreadable = upgrade_rows(connection, form, watch)
        for campaign, count in unreadable.items():
            log.warning("Campaign %d has rows that can't be read (%d). Run `tablekeeper doctor`.", campaign, count)
