"""`tablekeeper copy-db`: from SQLite to an empty PostgreSQL database."""

import asyncio

import typer
from sqlalchemy import Table, TableClause, Text, func, inspect, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.hosting.inspecting import blaming_the_disk, existing, inspecting
from bot.hosting.restoring import adopt_if_backup
from bot.progress import Watch, progress
from bot.storage.database import Database, cause_of
from bot.storage.store import Store
from bot.storage.tables import metadata, stored_form
from bot.trouble import Trouble

BATCH = 2000
COPIED = [table for table in metadata.sorted_tables if table is not stored_form]  # which both have already
DONE = """\
Copied {rows:,} rows, and each matches its original.
Set DATABASE_URL to the PostgreSQL URL and start the bot. {file} is still there; keep it as a backup."""


async def copy_database(source_url: str, target_url: str) -> None:
    file = Database(source_url).file
    if not file:
        raise Trouble("DATABASE_URL is on PostgreSQL already. It must name the SQLite file to copy from.")
    existing(file)
    if not target_url.startswith(("postgresql", "postgres:")):
        raise Trouble("The URL to copy to must look like postgresql://user:password@host/database.")
    with blaming_the_disk("Nothing was copied"):
        await asyncio.to_thread(adopt_if_backup, file)
    # Opening a store keeps every bot out of its database, and brings the two to the same schema.
    async with Store(source_url) as source:
        await _require_empty(Database(target_url))
        async with Store(target_url) as target:
            rows = await _copy_all(source.database, target.database)
    print(DONE.format(rows=rows, file=file))


async def _require_empty(database: Database) -> None:
    async with inspecting(database) as connection:
        for name in await connection.run_sync(lambda sync: inspect(sync).get_table_names()):
            any_row = select(literal(1)).select_from(TableClause(name)).limit(1)
            if name not in ("alembic_version", stored_form.name) and await connection.scalar(any_row):
                raise Trouble(f"That database already has data, in {name}. Nothing was copied. Make an empty one.")


async def _copy_all(source: Database, target: Database) -> int:
    """The check comes before the commit, so a faulty copy is never there to be played on."""
    try:
        async with source.engine.connect() as old, target.engine.begin() as new:
            rows = sum([await _copy(each, old, new) for each in COPIED])
            print("Checking the copy", flush=True)
            with progress() as watch:
                for each in COPIED:
                    await _compare(each, old, new, watch)
    except target.failures as error:
        raise Trouble(f"The copy failed and was undone: {cause_of(error)}\nThe SQLite file still has it all.") from None
    return rows


async def _copy(table: Table, old: AsyncConnection, new: AsyncConnection) -> int:
    count = await old.scalar(select(func.count()).select_from(table)) or 0
    with typer.progressbar(length=count, label=f"{table.name:<14}{count:>12,} rows") as bar:
        async with old.stream(select(table)) as rows:
            async for batch in rows.partitions(BATCH):
                await new.execute(table.insert(), [row._asdict() for row in batch])
                bar.update(len(batch))
    return count


async def _compare(table: Table, old: AsyncConnection, new: AsyncConnection, watch: Watch) -> None:
    # SQLite sorts text by its bytes, which PostgreSQL does only when asked.
    bytewise = [key.collate("C") if isinstance(key.type, Text) else key for key in table.primary_key]
    async with (
        old.stream(select(table).order_by(*table.primary_key)) as originals,
        new.stream(select(table).order_by(*bytewise)) as copies,
    ):
        while (batch := await originals.fetchmany(BATCH)) == await copies.fetchmany(BATCH):
            if not batch:
                return
            watch(f"Checking {table.name}")
    raise Trouble(f"The copy of {table.name} differs from the original, so the whole copy was undone.")
