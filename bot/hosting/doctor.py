"""`tablekeeper doctor`. Each check yields what it finds, and raises Trouble at a fault that ends it."""

import os
import pkgutil
import platform
import shutil
from collections.abc import AsyncIterator
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import envfile
from bot.hosting.backups import LOW_DISK, Backups
from bot.hosting.campaigns import pending_deletion
from bot.hosting.inspecting import CAMPAIGNS, age_in, blaming_the_disk, campaigns_in, counted, inspecting
from bot.hosting.reaching import PORTAL, ask_about
from bot.hosting.starting import FOREIGN, is_new, require_not_lost
from bot.progress import progress
from bot.settings import Settings, misspelled, read_settings
from bot.storage import directory, library, schema
from bot.storage.copies import beside, require_intact, require_own_log
from bot.storage.database import Database
from bot.storage.livefile import RESTORED, live_files
from bot.storage.upgrading import unreadable_rows
from bot.trouble import Trouble
from core.basics.text import tidy
from core.games import notation

Findings = AsyncIterator[tuple[Literal["ok", "note", "FAULT"], str]]

ENDPOINT_SET = f"""\
The application has an Interactions Endpoint URL, so Discord sends commands there and not to this bot.
Empty that field under General Information at {PORTAL}"""
DAMAGED_ITEMS = """\
Some items in people's libraries can't be read ({count}).
Their owners see them marked as damaged in /library, and can remove them. A backup may still have them whole."""
CODE_GRANT = f"The invite link won't work.\nTurn off Bot > Requires OAuth2 Code Grant at {PORTAL}"
NO_USER_INSTALL = f"Players can't add the bot to their own accounts.\nTick Installation > User Install at {PORTAL}"
NO_BOT_SCOPE = f"""\
The portal's Install Link adds the commands to a server without the bot, so campaigns won't work there.
Add the scope bot under Installation > Default Install Settings > Guild Install at {PORTAL}"""
OPEN_TO_ALL = f"""\
Anyone can add the bot to a server and keep campaigns on this computer. To stop that, remove SERVERS=any.
Or set Installation > Install Link to None, and then turn off Bot > Public Bot, at {PORTAL}"""
NO_CHANNEL_BINDING = """\
The URL asks for channel_binding, which the driver can't do.
To be sure of the server instead, use sslmode=verify-full&sslrootcert=system."""
UNREADABLE = """\
Campaign {id} ({name}) has rows that can't be read: {count:,}. Other campaigns are not affected.
Whatever needs those rows is refused. Restore a backup, or run `tablekeeper delete-campaign {id}`."""
OLDER = "It is from an older Tablekeeper, and will be upgraded when the bot next starts."


async def examine() -> bool:
    """Prints every finding. Returns whether none is a fault."""
    await _report("Install", _install())
    if not await _report("Settings", _settings()):
        return False
    settings = read_settings()
    checks = {"Token": _token, "Database": _database, "Backups": _backups}
    return all([await _report(subject, check(settings)) for subject, check in checks.items()])


async def _report(subject: str, findings: Findings) -> bool:
    verdicts = []

    def show(verdict: str, words: str) -> None:
        verdicts.append(verdict)
        print(f"{verdict:<7}{subject:<10}" + words.replace("\n", "\n" + " " * 17), flush=True)

    try:
        async for finding in findings:
            show(*finding)
    except Trouble as trouble:
        show("FAULT", str(trouble))
    return "FAULT" not in verdicts


async def _install() -> Findings:
    """Loads every part, since the bot loads some of them late. The command line explains an ImportError."""
    import_module("alembic.command")
    for package in ("bot", "core", "migrations"):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if module.name != "migrations.env":  # it runs on being imported
                import_module(module.name)
    notation.read("2d6+1")
    yield "ok", f"Tablekeeper {version('tablekeeper')} on Python {platform.python_version()}"


async def _settings() -> Findings:
    Database(read_settings().database_url.get_secret_value())
    file = envfile.FILE.absolute()
    yield "ok", f"From the environment, then {file}" if file.is_file() else f"From the environment; there is no {file}"
    if envfile.is_exposed():
        yield "note", "Other accounts on this computer can read .env. Starting the bot makes it private."
    for note in envfile.misnamed():
        yield "note", note
    for name in misspelled():
        yield "note", f"A name in .env is ignored, but looks like {name}. Check its spelling."


async def _token(settings: Settings) -> Findings:
    application, shards, logins_left, logins = await ask_about(settings)
    yield "ok", f"Accepted for {application.name}, with {logins_left} of today's {logins} logins left"
    if application.interactions_endpoint_url:
        yield "FAULT", ENDPOINT_SET
    if application.bot_require_code_grant:
        yield "FAULT", CODE_GRANT
    if not application.user_integration_config:
        yield "note", NO_USER_INSTALL
    install = application.guild_integration_config and application.guild_integration_config.oauth2_install_params
    if install and "bot" not in install.scopes:
        yield "note", NO_BOT_SCOPE
    if application.bot_public and settings.servers == "any":
        yield "note", OPEN_TO_ALL
    if settings.shard_count and settings.shard_count < shards:
        yield "note", f"Discord recommends {shards} shards, and SHARD_COUNT is {settings.shard_count}. Raise it."


async def _database(settings: Settings) -> Findings:
    database = Database(settings.database_url.get_secret_value())
    backups = Backups.of(settings, database)
    async for finding in _sqlite(database, backups) if backups else _postgres(database):
        yield finding


async def _campaigns(database: Database, age: schema.Age) -> Findings:
    """Reads every row as the bot would, after any upgrade."""
    if age != schema.latest():
        yield "note", OLDER
    async with inspecting(database) as connection:
        with progress() as watch:
            unreadable = await connection.run_sync(unreadable_rows, age.form, watch)
        listings = await directory.listings(connection) if unreadable else []
        departures = await directory.departed(connection) if age == schema.latest() else {}
        damaged = await connection.run_sync(library.unreadable_items) if age.revision >= library.SINCE else 0
    if damaged:
        yield "FAULT", DAMAGED_ITEMS.format(count=damaged)
    for server, left in departures.items():
        yield "note", pending_deletion(server, left)
    for each in listings:
        if each.id in unreadable:
            yield "FAULT", UNREADABLE.format(id=each.id, name=tidy(each.name), count=unreadable[each.id])


async def _sqlite(database: Database, backups: Backups) -> Findings:
    file = backups.file
    _require_writable(file)
    require_not_lost(backups)
    if is_new(file):
        yield "ok", f"SQLite. {file} will be made when the bot first starts"
        return
    if beside(file, RESTORED).exists():
        yield "note", "A restore was cut short at its last step. Starting the bot will finish it."
        return
    with blaming_the_disk("The database can't be read"):
        require_own_log(file)
        with progress() as watch:
            require_intact(file, watch)
        age = age_in(file)
        yield "ok", f"SQLite at {file}, with {campaigns_in(file)}" if age else f"SQLite at {file}, not yet set up"
    if age:
        async for finding in _campaigns(database, age):
            yield finding
    if shutil.disk_usage(file).free < LOW_DISK:
        yield "note", f"The disk has under {LOW_DISK >> 20} MiB free. Make room, or moves will soon be refused."


async def _postgres(database: Database) -> Findings:
    async with inspecting(database) as connection:
        age = await connection.run_sync(schema.age_of)
        await _require_fit(connection, not age or age.revision != schema.latest().revision)
        state = f"with {counted(await connection.scalar(CAMPAIGNS))}" if age else "not yet set up"
    yield "ok", f"PostgreSQL, {state}"
    if age:
        async for finding in _campaigns(database, age):
            yield finding
    options = database.url.query
    if options.get("channel_binding") == "require" and options.get("sslmode") != "verify-full":
        yield "note", NO_CHANNEL_BINDING


async def _backups(settings: Settings) -> Findings:
    backups = Backups.of(settings, Database(settings.database_url.get_secret_value()))
    if not backups:
        yield "note", "The bot makes none on PostgreSQL. Use your provider's, or pg_dump: see docs/hosting.md."
        return
    if not backups.count:
        yield "note", "None are made, because BACKUP_COUNT is 0."
        return
    with blaming_the_disk("The backups can't be read"):
        if daily := backups.daily():
            yield "ok", f"{len(daily)} in {backups.folder}. The latest is {daily[-1].name}"
        elif not backups.foreign():
            yield "ok", f"None yet. They will go in {backups.folder}"
        if foreign := backups.foreign():
            yield "note", FOREIGN.format(example=foreign[-1])
        if not os.access(_nearest(backups.folder), os.W_OK):
            yield "FAULT", f"{backups.folder} can't be written.\nGive it to this user, or change BACKUP_FOLDER."
        if backups.failure_note.is_file():
            cause = backups.failure_note.read_text(encoding="utf-8") or "The disk may be full."
            yield "FAULT", f"The last backup failed: {cause}\nMend that, or change BACKUP_FOLDER, and restart the bot."


def _nearest(folder: Path) -> Path:
    """The folder or, until it is made, the one that it would be made in."""
    return next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))


def _require_writable(file: Path) -> None:
    """SQLite keeps files beside the database, so they and the folder count too."""
    folder = _nearest(file.parent)
    for path in (folder, *live_files(file)):
        if os.access(path, os.F_OK) and not os.access(path, os.R_OK | os.W_OK):
            raise Trouble(f"{path} can't be written.\nGive it to the user who runs the bot, or change DATABASE_URL.")
    if not folder.is_dir() or file.is_dir():
        raise Trouble(f"{file} can't be a file.\nSet DATABASE_URL to one such as sqlite:///tablekeeper.db.")


async def _require_fit(connection: AsyncConnection, migrating: bool) -> None:
    if await connection.scalar(text("SHOW transaction_read_only")) == "on":
        raise Trouble("PostgreSQL is read-only.\nPoint DATABASE_URL at the primary server, as a user who may write.")
    if migrating and not await connection.scalar(text("SELECT has_schema_privilege(current_schema(), 'CREATE')")):
        raise Trouble("This user may not create tables.\nAs an administrator, run: ALTER DATABASE name OWNER TO user")
