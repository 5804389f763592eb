"""What comes before serving: the token, and which database this is."""

import asyncio
import logging
import sys
from pathlib import Path

import typer
from pydantic import SecretStr

from bot import envfile
from bot.hosting.backups import Backups
from bot.hosting.inspecting import blaming_the_disk
from bot.hosting.reaching import PORTAL, REJECTED, BadToken, ask_about, token_of
from bot.hosting.restoring import adopt_if_backup
from bot.settings import Settings, bare
from bot.storage.copies import beside, size_of
from bot.storage.database import Database
from bot.storage.livefile import RESTORED
from bot.trouble import Trouble

log = logging.getLogger(__name__)

WELCOME = f"""\
Tablekeeper needs its bot's token, from {PORTAL}
(your application > Bot > Reset Token). docs/setup.md shows the way.
To play without Discord, press Ctrl+C and run:  {sys.argv[0]} demo"""
MISSING = """\
There is no database at {file}, but there are backups of it in {folder}.
Put it back, or run `tablekeeper restore` to see them. To start afresh, move them out of that folder."""
FOREIGN = """\
There are backups of campaigns that this database doesn't have, such as {example}. The bot will never delete them.
If your games are missing, stop the bot and run `tablekeeper restore`."""
NEW = "Making a new, empty database at {file}. If you have played before, start the bot in its usual folder instead."


def get_ready(settings: Settings) -> Settings:
    if envfile.is_exposed():
        _hide_env_file()
    if not settings.discord_token.get_secret_value() and sys.stdin and sys.stdin.isatty():
        settings = _ask_for_token(settings)
    token_of(settings)
    if backups := Backups.of(settings, Database(settings.database_url.get_secret_value())):
        with blaming_the_disk("The database can't be opened"):
            _greet_database(backups)
    return settings


def require_not_lost(backups: Backups) -> None:
    """Or the table would play on in an empty database, with its games lying beside it."""
    if is_new(backups.file) and backups.dated():
        raise Trouble(MISSING.format(file=backups.file, folder=backups.folder))


def is_new(file: Path) -> bool:
    return not any(size_of(beside(file, suffix)) for suffix in ("", "-wal", RESTORED))


def _greet_database(backups: Backups) -> None:
    require_not_lost(backups)
    if is_new(backups.file):
        print(NEW.format(file=backups.file), flush=True)
    else:
        adopt_if_backup(backups.file)
        if foreign := backups.foreign():
            log.warning(FOREIGN.format(example=foreign[-1]))


def _hide_env_file() -> None:
    try:
        envfile.FILE.chmod(0o600)
        log.info("Other accounts on this computer could read .env, so it has been made private.")
    except OSError as error:
        log.warning("Other accounts on this computer can read .env, and it can't be made private: %s", error.strerror)


def _ask_for_token(settings: Settings) -> Settings:
    print(*envfile.misnamed(), WELCOME, sep="\n")
    while True:
        typed = typer.prompt("Paste the token and press Enter (it won't show)", hide_input=True)
        tried = settings.model_copy(update={"discord_token": SecretStr(bare(typed))})
        try:
            account = asyncio.run(ask_about(tried))
        except BadToken:
            print(REJECTED)
            continue
        envfile.save("DISCORD_TOKEN", token_of(tried))
        print(f"That is the token of {account.application.name}. It is saved in {envfile.FILE.absolute()}")
        return tried
