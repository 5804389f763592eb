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

import discord
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.hosting.inspecting import count_campaigns, inspecting, live_files, require_intact
from bot.hosting.serving import BAD_TOKEN, UNREACHABLE, point_at_discord, token_of
from bot.settings import FILE, Settings, misnamed, misspelled, read_settings
from bot.store import schema
from bot.store.database import Database
from bot.trouble import Trouble

Findings = AsyncIterator[tuple[Literal["ok", "note", "FAULT"], str]]

LOW_DISK = 50 << 20
PORTAL = "at https://discord.com/developers/applications"
ENDPOINT_SET = f"""\
The application has an Interactions Endpoint URL, so Discord sends commands there and not to this bot.
Empty that field under General Information {PORTAL}"""


async def examine() -> bool:
    """Prints every finding. Returns whether the bot can run."""
    await _report("Install", _install())
    if not await _report("Settings", _settings()):
        return False
    settings = read_settings()
    return all([await _report("Token", _token(settings)), await _report("Database", _database(settings))])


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
    yield "ok", f"Tablekeeper {version('tablekeeper')} on Python {platform.python_version()}"


async def _settings() -> Findings:
    read_settings()
    file = FILE.absolute()
    yield "ok", f"From the environment, then {file}" if file.is_file() else f"From the environment; there is no {file}"
    for note in misnamed():
        yield "note", note
    for name in misspelled():
        yield "note", f"A name in .env is ignored, but looks like {name}. Check its spelling."


async def _token(settings: Settings) -> Findings:
    """Asks over HTTP only, which uses none of the day's logins and leaves a running bot alone."""
    token = token_of(settings)
    point_at_discord(settings)
    try:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.http.static_login(token)
            application = await client.application_info()
            shards, _, logins = await client.http.get_bot_gateway()
    except discord.LoginFailure:
        raise Trouble(BAD_TOKEN) from None
    except UNREACHABLE as error:
        cause = error.status if isinstance(error, discord.HTTPException) else type(error).__name__
        raise Trouble(f"Discord can't be reached ({cause}).\nCheck the network, and DISCORD_API_BASE if set.") from None
    yield "ok", f"Accepted for {application.name}, with {logins['remaining']} of today's {logins['total']} logins left"
    if application.interactions_endpoint_url:
        yield "FAULT", ENDPOINT_SET
    if not application.user_integration_config:
        yield "note", f"Players can't add the bot to their own accounts.\nTick Installation > User Install {PORTAL}"
    if settings.shard_count and settings.shard_count < shards:
        yield "note", f"Discord recommends {shards} shards, and SHARD_COUNT is {settings.shard_count}. Raise it."


async def _database(settings: Settings) -> Findings:
    database = Database(settings.database_url.get_secret_value())
    if file := database.file and database.file.absolute():
        _require_writable(file)
        if not file.exists():
            yield "ok", f"SQLite. {file} will be made when the bot first starts"
            return
        if shutil.disk_usage(file).free < LOW_DISK:
            yield "note", f"The disk has under {LOW_DISK >> 20} MiB free. Make room, or moves will soon be refused."
    async with inspecting(database) as connection:
        await database.require_unicode(connection)
        revision = await schema.revision_of(connection)
        await (require_intact(connection) if file else _require_fit(connection, revision != schema.revisions()[-1]))
        name = f"SQLite at {file}" if file else "PostgreSQL"
        yield "ok", f"{name}, with {await count_campaigns(connection)}" if revision else f"{name}, not yet set up"
        if revision and revision != schema.revisions()[-1]:
            yield "note", "It is from an older Tablekeeper, and will be upgraded when the bot next starts."


def _require_writable(file: Path) -> None:
    """SQLite keeps files beside the database, so they and the folder count too."""
    folder = next(each for each in file.parents if os.access(each, os.F_OK))
    for path in (folder, *live_files(file)):
        if os.access(path, os.F_OK) and not os.access(path, os.R_OK | os.W_OK):
            raise Trouble(f"{path} can't be written.\nGive it to the user who runs the bot, or change DATABASE_URL.")
    if not folder.is_dir() or file.is_dir():
        raise Trouble(f"{file} can't be a file.\nSet DATABASE_URL to one such as sqlite:///tablekeeper.db.")


async def _require_fit(connection: AsyncConnection, migrating: bool) -> None:
    """For PostgreSQL."""
    if await connection.scalar(text("SHOW transaction_read_only")) == "on":
        raise Trouble("PostgreSQL is read-only.\nPoint DATABASE_URL at the primary server, as a user who may write.")
    if migrating and not await connection.scalar(text("SELECT has_schema_privilege(current_schema(), 'CREATE')")):
        raise Trouble("This user may not create tables.\nAs an administrator, run: ALTER DATABASE name OWNER TO user")
