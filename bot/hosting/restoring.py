"""`tablekeeper restore`. The backup is made ready on the side, and then takes the database's place."""

import asyncio
import math
import os
import secrets
import shutil
import sqlite3
import sys
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import typer
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.hosting.backups import Backups
from bot.hosting.campaigns import pending_deletion
from bot.hosting.erased import Erased
from bot.hosting.inspecting import blaming_the_disk, campaigns_in
from bot.progress import progress
from bot.settings import Settings
from bot.storage import directory, rows, schema
from bot.storage.copies import Damaged, Header, back_up, beside, is_sqlite, peek, require_own_log
from bot.storage.database import Database, url_of
from bot.storage.livefile import RESTORED, RESTORING, finish_restoring, live_files, locked
from bot.storage.store import Store
from bot.storage.tables import campaigns, departures, facts, ledger, lost_times, seeds
from bot.trouble import Trouble
from core.basics.dice import Seeds
from core.campaign.events import Restored

NOBODY = 0
DISCORD_EPOCH = 1_420_070_400
USE_PG_RESTORE = "This database is on PostgreSQL, which has its own tool: pg_restore. docs/hosting.md has the steps."
RESEALED = "Each campaign's dice have a new seal, and buttons posted since the backup are out of date."
NO_DATABASE = """\
{file} is not a Tablekeeper database. Run `tablekeeper restore` to see the backups.
If it is a file from /campaign export, use /campaign import in Discord instead."""
CLOCK_RESTARTED = "The bot had left some servers. The wait before their campaigns are deleted starts again today."
ERASURES_UNKNOWN = "The old database is missing or unreadable, so anyone erased since the backup is back in it."


def restore(settings: Settings, source: Path | None, confirmed: bool) -> None:
    backups = Backups.of(settings, Database(settings.database_url.get_secret_value()))
    if not backups:
        raise Trouble(USE_PG_RESTORE)
    with blaming_the_disk("The restore failed"):
        if source:
            _restore(backups.file, _find(backups, source), confirmed)
        else:
            _list(backups)


def adopt_if_backup(file: Path) -> None:
    """A backup that was copied into place by hand needs all that a restored one does."""
    with locked(file):
        finish_restoring(file)
        require_own_log(file)
        if file.is_file() and Header.read(file).backed_up_at:
            departed = _stage(file, file, Erased.since(_moment_of(file), file))
            finish_restoring(file)
            print(f"{file} is a backup, and has been restored. {RESEALED}", flush=True)
            _warn_of_deletions(departed)


def _list(backups: Backups) -> None:
    found = [(_moment_of(path), path) for path in (*backups.folder.glob("*.db"), *backups.spares())]
    found = [(moment, path) for moment, path in found if path != backups.file]
    if not found:
        print(f"There are no backups in {backups.folder}. To restore one from elsewhere: tablekeeper restore FILE")
        return
    for moment, path in sorted(found, reverse=True):
        try:
            holds = campaigns_in(path)
        except (Trouble, sqlite3.Error):
            holds = "unreadable"
        print(f"{_when(moment)}  {holds:<14}  {path}")
    print("To go back to one, stop the bot and run: tablekeeper restore FILE")


def _find(backups: Backups, typed: Path) -> Path:
    source = next((path for path in (typed, backups.folder / typed) if path.is_file()), None)
    if not source:
        raise Trouble(f"There is no file at {typed.absolute()}. Run `tablekeeper restore` to see the backups.")
    if source.resolve() in live_files(backups.file):
        raise Trouble(f"{typed} belongs to the live database. Run `tablekeeper restore` to see the backups.")
    if not is_sqlite(source):
        raise Trouble(NO_DATABASE.format(file=typed))
    return source


def _restore(file: Path, source: Path, confirmed: bool) -> None:
    if file.is_dir():
        raise Trouble(f"{file} is a folder. Set DATABASE_URL to a file such as sqlite:///tablekeeper.db.")
    with locked(file):
        finish_restoring(file)
        try:
            require_own_log(source)
            print(f"{source} holds {campaigns_in(source)}, as of {_when(_moment_of(source))}.", flush=True)
            if not confirmed:
                typer.confirm(f"Put it in place of {file}, dropping every later move?", abort=True)
            erased = Erased.since(_moment_of(source), file)
            departed = _stage(source, file, erased)
        except Damaged as damage:
            raise Trouble(f"Nothing was restored: {source} is damaged ({damage.cause}). Try another backup.") from None
        except Trouble as trouble:
            raise Trouble(f"Nothing was restored. {trouble}") from None
        aside = finish_restoring(file)
    print(f"Restored. {RESEALED}")
    if aside:
        print(f"The database that it replaced is now {aside}")
    if not erased.known:
        print(ERASURES_UNKNOWN)
    _warn_of_deletions(departed)
    print("Start the bot.")


def _warn_of_deletions(departed: dict[int, int]) -> None:
    if departed:
        print(CLOCK_RESTARTED, *(pending_deletion(*each) for each in departed.items()), sep="\n", flush=True)


def _stage(source: Path, file: Path, erased: Erased) -> dict[int, int]:
    """Until its last step nothing has changed. After it, the next start would finish the job.
    Returns the servers that the bot had left."""
    folder = beside(file, RESTORING)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        copy = folder / file.name
        with progress() as watch:
            back_up(source, copy, watch)
        departed = asyncio.run(_make_playable(copy, _moment_of(source), erased))
        if beside(copy, "-wal").exists():
            raise Trouble("The copy couldn't be finished. The disk may be full.")
        if sys.platform != "win32" and os.geteuid() == 0:  # after sudo, the bot's own user must still get in
            owner = (file if file.exists() else file.parent).stat()
            os.chown(copy, owner.st_uid, owner.st_gid)
        copy.touch()  # its time names the database that is set aside
        copy.replace(beside(file, RESTORED))
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    return departed


async def _make_playable(copy: Path, since: int, erased: Erased) -> dict[int, int]:
    database = Database(url_of(copy))
    try:
        await schema.migrate(database, keep_copy=False)
        until = math.ceil(time.time())
        async with database.engine.begin() as connection:
            await _reseal(connection, until)
            await connection.execute(lost_times.delete().where(lost_times.c.until >= until))  # by a clock that was fast
            await connection.execute(lost_times.insert(), {"since": since, "until": until})
            await connection.execute(departures.update().values(at=until))
            departed = await directory.departed(connection)
    finally:
        await database.engine.dispose()
    if accounts := erased.accounts_in(copy):
        async with Store(database.address) as store:
            for account in accounts:
                await store.erase(account)
    await asyncio.sleep(until - time.time())  # so that no new card falls in the lost time
    return departed


async def _reseal(connection: AsyncConnection, at: int) -> None:
    """The backup's seeds may have been revealed since."""
    last = select(func.max(ledger.c.number)).where(ledger.c.campaign == campaigns.c.id).scalar_subquery()
    for campaign, number in (await connection.execute(select(campaigns.c.id, last).where(campaigns.c.whole))).all():
        entry, fresh = (number or 0) + 1, Seeds.fresh()
        interaction = -1 - secrets.randbits(62)  # it must be unique, and Discord's are positive
        ours = {"campaign": campaign}
        await connection.execute(ledger.insert(), ours | {"number": entry, "interaction": interaction, "undone": False})
        await connection.execute(facts.insert(), rows.fact_values(campaign, Restored(), entry, 0, at, NOBODY))
        await connection.execute(seeds.insert(), ours | {"since": entry, "seed": fresh.public, "secret": fresh.secret})


def _moment_of(backup: Path) -> int:
    """A copy that doesn't carry its time is taken to be from just after its last move."""
    if stamp := Header.read(backup).backed_up_at:
        return stamp
    with suppress(sqlite3.Error), peek(backup) as connection:
        if interaction := connection.execute("SELECT max(interaction) FROM ledger").fetchone()[0]:
            return DISCORD_EPOCH + int(interaction >> 22) // 1000 + 1
    return int(backup.stat().st_mtime)


def _when(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"
