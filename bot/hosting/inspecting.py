"""Looking into a database without changing it, and saying what to do when that fails."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path

import aiosqlite
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage.copies import blaming, peek, peeking_uri, require_own_log
from bot.storage.database import FAILURES, Database, Unavailable, cause_of
from bot.storage.schema import Age
from bot.storage.tables import campaigns, stored_form
from bot.trouble import Trouble

MEND_SQLITE = "Run `tablekeeper doctor` for help."
MEND_POSTGRES = (
    "Check that the server is running, that the database exists, and the user, password, host and port in the URL.\n"
    "In a password, write @ as %40 and % as %25."
)
CAMPAIGNS = select(func.count()).select_from(campaigns).where(campaigns.c.whole)
FORM = select(func.max(stored_form.c.version))


@asynccontextmanager
async def inspecting(database: Database) -> AsyncIterator[AsyncConnection]:
    engine = database.engine
    try:
        if file := database.file:
            require_own_log(file)
            engine = create_async_engine(
                database.url, async_creator=partial(aiosqlite.connect, peeking_uri(file), uri=True)
            )
        await database.require_suitable()
        async with engine.connect() as connection:
            yield connection
    except database.failures as error:
        advice = MEND_SQLITE if database.file else MEND_POSTGRES
        raise Trouble(f"The database can't be read: {cause_of(error)}\n{advice}") from None
    finally:
        await engine.dispose()


@contextmanager
def blaming_the_disk(failure: str) -> Iterator[None]:
    try:
        yield
    except (*FAILURES, Unavailable) as error:
        advice = "Check that the disk has room, and that the folder and its files belong to this user."
        raise Trouble(f"{failure}: {cause_of(error)}\n{advice}") from None


def existing(file: Path) -> Path:
    if not file.is_file():
        raise Trouble(f"There is no database at {file.absolute()}.\nRun this in the bot's folder, or set DATABASE_URL.")
    return file


def age_in(file: Path) -> Age | None:
    """None for a SQLite file that Tablekeeper has not set up."""
    with blaming(file), peek(file) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not tables >= {"alembic_version", campaigns.name}:
            return None
        (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
        (form,) = connection.execute(str(FORM)).fetchone() if stored_form.name in tables else (None,)
        return Age.known(revision, form) if revision else None


def campaigns_in(file: Path) -> str:
    if not age_in(file):
        raise Trouble("That file is not a Tablekeeper database.")
    with blaming(file), peek(file) as connection:
        return counted(connection.execute(str(CAMPAIGNS)).fetchone()[0])


def counted(count: int | None) -> str:
    return "1 campaign" if count == 1 else f"{count:,} campaigns"
